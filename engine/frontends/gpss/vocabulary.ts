/** The blocks, commands, operands and system numerical attributes (SNAs) of GPSS World, for the checker and the editor. */
import {
  ATOMIC_ATTRIBUTES,
  DISTRIBUTION_ARITY,
  MATH_PROCEDURES,
  QUERY_PROCEDURE_ARITY,
  STRING_PROCEDURE_ARITY,
} from '../../ir/gpss/expressions.ts';

export interface OperandSignature {
  /** The meaning of the operand, such as `facility` or `mean`. */
  readonly role: string;
  readonly isRequired: boolean;
  /** Words that the operand accepts. An operand with the role `option` accepts nothing else. */
  readonly keywords: readonly string[];
}

export interface VerbSignature {
  readonly kind: 'block' | 'command';
  /** The words accepted before operand A, as in `TEST GE`. */
  readonly operators: readonly string[];
  readonly isOperatorRequired: boolean;
  /** Operands A, B, C and so on. */
  readonly operands: readonly OperandSignature[];
  /** Operand A may end in `+` or `-`. */
  readonly acceptsSign: boolean;
  /** The statement defines the entity that its label names. */
  readonly isLabelRequired: boolean;
}

export const RELATIONS = ['E', 'NE', 'L', 'LE', 'G', 'GE'] as const;
const GATE_CONDITIONS = ['U', 'NU', 'I', 'NI', 'FV', 'FNV', 'SE', 'SNE', 'SF', 'SNF', 'SV', 'SNV', 'LS', 'LR'];
const GROUP_OPERATORS = [...RELATIONS, 'MIN', 'MAX'];

interface SignatureOptions {
  readonly operators?: readonly string[];
  readonly optionalOperators?: readonly string[];
  readonly acceptsSign?: boolean;
  readonly isLabelRequired?: boolean;
}

/** `operands` lists roles; `?` marks an optional operand, and `=A|B` gives its keywords. */
function defineBlock(operands: string, options: SignatureOptions = {}): VerbSignature {
  return {
    kind: 'block',
    operators: options.operators ?? options.optionalOperators ?? [],
    isOperatorRequired: options.operators !== undefined,
    acceptsSign: options.acceptsSign ?? false,
    isLabelRequired: options.isLabelRequired ?? false,
    operands: (operands.match(/\S+/g) ?? []).map((operand) => {
      const [role, keywords] = operand.split('=');
      return { role: role.replace('?', ''), isRequired: !role.endsWith('?'), keywords: keywords?.split('|') ?? [] };
    }),
  };
}

const defineCommand = (operands: string): VerbSignature => ({ ...defineBlock(operands), kind: 'command' });
const defineEntity = (operands: string): VerbSignature => ({ ...defineCommand(operands), isLabelRequired: true });

export const VERBS: ReadonlyMap<string, VerbSignature> = new Map(
  Object.entries({
    ADOPT: defineBlock('assemblySet'),
    ADVANCE: defineBlock('mean? spread?'),
    ALTER: defineBlock('group count?=ALL parameter=PR value testedParameter?=PR reference? alternate?', {
      optionalOperators: GROUP_OPERATORS,
    }),
    ASSEMBLE: defineBlock('count'),
    ASSIGN: defineBlock('parameter value function?', { acceptsSign: true }),
    BUFFER: defineBlock(''),
    COUNT: defineBlock('parameter lower upper reference? attributeClass?', {
      operators: [...RELATIONS, ...GATE_CONDITIONS],
    }),
    DEPART: defineBlock('queue units?'),
    DISPLACE: defineBlock('transaction destination parameter? alternate?'),
    ENTER: defineBlock('storage units?'),
    EXAMINE: defineBlock('group value? alternate'),
    EXECUTE: defineBlock('block'),
    FAVAIL: defineBlock('facility'),
    FUNAVAIL: defineBlock(
      'facility option?=RE|CO destination? parameter? option?=RE|CO destination? option?=RE|CO destination?',
    ),
    GATE: defineBlock('entity alternate?', { operators: [...GATE_CONDITIONS, 'M', 'NM'] }),
    GATHER: defineBlock('count'),
    GENERATE: defineBlock('mean? spread? offset? limit? priority?'),
    INDEX: defineBlock('parameter value'),
    JOIN: defineBlock('group value?'),
    LEAVE: defineBlock('storage units?'),
    LINK: defineBlock('chain order=FIFO|LIFO alternate?'),
    LOGIC: defineBlock('switch', { operators: ['S', 'R', 'I'] }),
    LOOP: defineBlock('parameter destination'),
    MARK: defineBlock('parameter?'),
    MATCH: defineBlock('block'),
    MSAVEVALUE: defineBlock('matrix row column value', { acceptsSign: true }),
    PLUS: defineBlock('expression parameter?'),
    PREEMPT: defineBlock('facility option?=PR destination? parameter? option?=RE'),
    PRIORITY: defineBlock('priority option?=BU|BUFFER'),
    QUEUE: defineBlock('queue units?'),
    RELEASE: defineBlock('facility'),
    REMOVE: defineBlock('group count?=ALL value? testedParameter?=PR reference? alternate?', {
      optionalOperators: GROUP_OPERATORS,
    }),
    RETURN: defineBlock('facility'),
    SAVAIL: defineBlock('storage'),
    SAVEVALUE: defineBlock('savevalue value', { acceptsSign: true }),
    SCAN: defineBlock('group testedParameter?=PR reference? sourceParameter?=PR parameter? alternate?', {
      optionalOperators: GROUP_OPERATORS,
    }),
    SEIZE: defineBlock('facility'),
    SELECT: defineBlock('parameter lower upper reference? attributeClass? alternate?', {
      operators: [...GROUP_OPERATORS, ...GATE_CONDITIONS],
    }),
    SPLIT: defineBlock('count destination? parameter?'),
    SUNAVAIL: defineBlock('storage'),
    TABULATE: defineBlock('table weight?'),
    TERMINATE: defineBlock('decrement?'),
    TEST: defineBlock('value reference alternate?', { operators: RELATIONS }),
    TRACE: defineBlock(''),
    TRANSFER: defineBlock('mode?=BOTH|ALL|PICK|FN|P|SBR|SIM destination? alternate? step?'),
    UNLINK: defineBlock('chain destination count?=ALL testedParameter?=BACK reference? alternate?', {
      optionalOperators: RELATIONS,
    }),
    UNTRACE: defineBlock(''),

    BVARIABLE: defineEntity('expression'),
    CLEAR: defineCommand('option?=ON|OFF'),
    EQU: defineEntity('expression'),
    FUNCTION: defineEntity('argument functionType'),
    FVARIABLE: defineEntity('expression'),
    INITIAL: defineCommand('entity value?=UNSPECIFIED'),
    MATRIX: defineEntity('unused? size size? size? size? size? size?'),
    QTABLE: defineEntity('queue firstLimit width classCount'),
    REPORT: defineCommand('unused? unused?'),
    RESET: defineCommand(''),
    RMULT: defineCommand('seed? seed? seed? seed? seed? seed? seed?'),
    SHOW: defineCommand('expression'),
    START: defineCommand('terminationCount option?=NP unused? chains?'),
    STORAGE: defineEntity('capacity'),
    TABLE: defineEntity('argument firstLimit width classCount'),
    VARIABLE: defineEntity('expression'),
  }),
);

/** Control statements of older dialects, which GPSS World accepts and ignores. */
export const IGNORED_VERBS: ReadonlySet<string> = new Set(['SIMULATE', 'END', 'EXIT']);

const mapNames = <Code>(names: string, code: Code): [string, Code][] => names.split(' ').map((name) => [name, code]);

type RefusalCode = `gpss-${'file-access' | 'integration' | 'experiment' | 'interactive' | 'unsupported-procedure'}`;

/** The diagnostic for each statement that is not supported. */
export const REFUSED_VERBS: ReadonlyMap<string, RefusalCode> = new Map<string, RefusalCode>([
  ...mapNames('OPEN CLOSE READ WRITE SEEK INCLUDE', 'gpss-file-access' as const),
  ...mapNames('INTEGRATE INTEGRATION', 'gpss-integration' as const),
  ...mapNames('EXPERIMENT CONDUCT', 'gpss-experiment' as const),
  ...mapNames('HALT CONTINUE STEP STOP', 'gpss-interactive' as const),
]);

/** The diagnostic for each library procedure that is not supported. */
export const REFUSED_PROCEDURES: ReadonlyMap<string, RefusalCode> = new Map<string, RefusalCode>([
  ...mapNames('OPEN CLOSE READ WRITE SEEK CALL CALL_INTEGER CALL_REAL CALL_STRING', 'gpss-file-access' as const),
  ...mapNames('DOCOMMAND ANOVA EFFECTS EXIT', 'gpss-experiment' as const),
  ['DATETIME', 'gpss-unsupported-procedure'],
]);

/** SNAs that name no entity. */
export const SYSTEM_ATTRIBUTES: ReadonlySet<string> = new Set(ATOMIC_ATTRIBUTES);

/** The argument count of each library procedure. */
export const LIBRARY_PROCEDURES: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ ...DISTRIBUTION_ARITY, ...STRING_PROCEDURE_ARITY, ...QUERY_PROCEDURE_ARITY }),
  ...MATH_PROCEDURES.map((name) => [name, 1] as const),
]);

/** The SNA classes, each with the role of the entity that follows it: `Q$Line`, `Q2` or `Q*Parameter`. */
export const ENTITY_ATTRIBUTES: ReadonlyMap<string, string> = new Map([
  ...mapNames('F FC FI FR FT FV', 'facility'),
  ...mapNames('Q QA QC QM QT QX QZ', 'queue'),
  ...mapNames('R S SA SC SE SF SM SR ST SV', 'storage'),
  ...mapNames('CA CC CH CM CT', 'chain'),
  ...mapNames('TB TC TD', 'table'),
  ...mapNames('GN GT', 'group'),
  ...mapNames('MB N W', 'block'),
  ...mapNames('MP P', 'parameter'),
  ['BV', 'booleanVariable'],
  ['V', 'variable'],
  ['FN', 'function'],
  ['LS', 'switch'],
  ['MX', 'matrix'],
  ['RN', 'stream'],
  ['X', 'savevalue'],
]);

/** The role of the entity that each definition's label names. */
export const ROLES_BY_VERB: ReadonlyMap<string, string> = new Map(
  Object.entries({
    BVARIABLE: 'booleanVariable',
    EQU: 'constant',
    FUNCTION: 'function',
    FVARIABLE: 'variable',
    MATRIX: 'matrix',
    QTABLE: 'table',
    STORAGE: 'storage',
    TABLE: 'table',
    VARIABLE: 'variable',
  }),
);
