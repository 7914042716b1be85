; electron-builder's own check accepts Windows 7 and 8, on which Electron does not start.
!macro customInit
  ${IfNot} ${AtLeastWin10}
    ; 1058 and 1049 are the language identifiers of Ukrainian and Russian.
    ${If} $LANGUAGE == 1058
      MessageBox MB_OK|MB_ICONSTOP "Для ProcLab потрібна Windows 10 або новіша." /SD IDOK
    ${ElseIf} $LANGUAGE == 1049
      MessageBox MB_OK|MB_ICONSTOP "Для ProcLab нужна Windows 10 или новее." /SD IDOK
    ${Else}
      MessageBox MB_OK|MB_ICONSTOP "ProcLab needs Windows 10 or later." /SD IDOK
    ${EndIf}
    ; ERROR_OLD_WIN_VERSION
    SetErrorLevel 1150
    Quit
  ${EndIf}
!macroend
