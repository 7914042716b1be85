/** The sections and columns of GPSS World's standard report. Its headings are in English in every language. */

export interface ReportColumn {
  readonly name: string;
  /** The offset at which the cell ends or, if `isLeftAligned`, starts. */
  readonly offset: number;
  readonly isLeftAligned: boolean;
}

export interface SectionLayout {
  /** The heading line, as printed. */
  readonly heading: string;
  readonly columns: readonly ReportColumn[];
}

/** `columns` has `NAME<start` for a left-aligned column and `NAME>end` for a right-aligned one. */
function defineSection(heading: string, columns: string): SectionLayout {
  return {
    heading,
    columns: columns.split(', ').map((column) => {
      const [name, offset] = column.split(/[<>]/);
      return { name, offset: Number(offset), isLeftAligned: column.includes('<') };
    }),
  };
}

const CHAIN_COLUMNS = 'ASSEM>34, CURRENT>41, NEXT>48, PARAMETER<52, VALUE>71';

/** In the order of the report. */
export const SECTION_LAYOUTS = {
  general: defineSection(
    '           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES',
    'START TIME>21, END TIME>40, BLOCKS>46, FACILITIES>55, STORAGES>66',
  ),
  names: defineSection('              NAME                       VALUE', 'NAME<10, VALUE>47'),
  blocks: defineSection(
    ' LABEL              LOC  BLOCK TYPE     ENTRY COUNT CURRENT COUNT RETRY',
    'LABEL<0, LOC>21, BLOCK TYPE<25, ENTRY COUNT>47, CURRENT COUNT>61, RETRY>69',
  ),
  facilities: defineSection(
    'FACILITY         ENTRIES  UTIL.   AVE. TIME AVAIL. OWNER PEND INTER RETRY DELAY',
    'FACILITY<1, ENTRIES>23, UTIL.>32, AVE. TIME>44, AVAIL.>47, OWNER>56, PEND>61, INTER>66, RETRY>72, DELAY>79',
  ),
  queues: defineSection(
    'QUEUE              MAX CONT. ENTRY ENTRY(0) AVE.CONT. AVE.TIME   AVE.(-0) RETRY',
    'QUEUE<1, MAX>22, CONT.>27, ENTRY>34, ENTRY(0)>41, AVE.CONT.>51, AVE.TIME>62, AVE.(-0)>73, RETRY>77',
  ),
  storages: defineSection(
    'STORAGE            CAP. REM. MIN. MAX.  ENTRIES AVL.  AVE.C. UTIL. RETRY DELAY',
    'STORAGE<1, CAP.>22, REM.>27, MIN.>31, MAX.>37, ENTRIES>46, AVL.>50, AVE.C.>59, UTIL.>66, RETRY>71, DELAY>76',
  ),
  tables: defineSection(
    'TABLE              MEAN    STD.DEV.       RANGE           RETRY FREQUENCY CUM.%',
    'TABLE<1, MEAN>24, STD.DEV.>33, RANGE>56, RETRY>61, FREQUENCY>70, CUM.%>79',
  ),
  userChains: defineSection(
    'USER CHAIN         SIZE RETRY  AVE.CONT   ENTRIES  MAX     AVE.TIME',
    'USER CHAIN<1, SIZE>22, RETRY>27, AVE.CONT>38, ENTRIES>47, MAX>53, AVE.TIME>66',
  ),
  transactionGroups: defineSection(
    'XACT GROUP              GROUP SIZE    RETRY',
    'XACT GROUP<1, GROUP SIZE>30, RETRY>41',
  ),
  numericGroups: defineSection(
    'NUMERIC GROUP           GROUP SIZE    RETRY',
    'NUMERIC GROUP<1, GROUP SIZE>30, RETRY>41',
  ),
  logicSwitches: defineSection('LOGICSWITCH             VALUE      RETRY', 'LOGICSWITCH<1, VALUE>27, RETRY>38'),
  savevalues: defineSection('SAVEVALUE               RETRY       VALUE', 'SAVEVALUE<1, RETRY>27, VALUE>42'),
  matrices: defineSection(
    'MATRIX             RETRY  INDICES          VALUE',
    'MATRIX<1, RETRY>22, INDICES<26, VALUE>48',
  ),
  currentEvents: defineSection(
    'CEC XN   PRI          M1      ASSEM  CURRENT  NEXT  PARAMETER    VALUE',
    `CEC XN>6, PRI>11, M1>27, ${CHAIN_COLUMNS}`,
  ),
  futureEvents: defineSection(
    'FEC XN   PRI         BDT      ASSEM  CURRENT  NEXT  PARAMETER    VALUE',
    `FEC XN>6, PRI>11, BDT>27, ${CHAIN_COLUMNS}`,
  ),
} as const;

export type SectionId = keyof typeof SECTION_LAYOUTS;

export const SECTION_IDS = Object.keys(SECTION_LAYOUTS) as SectionId[];
