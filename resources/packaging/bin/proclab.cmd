@echo off
rem The command line of an installed ProcLab: its own binary, acting as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
rem Electron writes UTF-8 bytes to the console, so code page 65001 is set for this command and then restored.
rem Without the redirection from nul, chcp would consume the caller's standard input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PROCLAB_CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%~dp0..\..\ProcLab.exe" "%~dp0..\app\main\launcher\proclab.js" %*
set PROCLAB_EXIT_CODE=%errorlevel%
chcp %PROCLAB_CODE_PAGE% <nul >nul
exit /b %PROCLAB_EXIT_CODE%
