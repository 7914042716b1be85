import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countCrossings } from '../../../engine/diagram/model/crossings.ts';
import { buildGraphs, drawDiagram } from '../../../engine/diagram/model/draw.ts';
import { createSymbol } from '../../../engine/diagram/model/symbols.ts';
import { createInput, engine, listLayoutFaults } from './support.js';

const drawText = (text, kind = 'scheme', language = undefined) =>
  drawDiagram(createInput(text, language), kind, engine);
const listSamples = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });

const STEPS = {
  station: (name) => `use ${name} for 1`,
  loss: (name) => `use ${name} for 1 else { exit }`,
  delay: () => 'hold 1',
};
const step = fc.constantFrom(...Object.keys(STEPS));
const arm = fc.array(step, { maxLength: 1 }).chain((rest) => fc.constantFrom(['station', ...rest], ['loss', ...rest]));
const arms = fc.array(arm, { minLength: 2, maxLength: 4 });

/** `routes` lists the steps of each arm of a choice, as `[kind, resource]`. */
function createChoiceModel(routes) {
  const resources = routes
    .flat()
    .flatMap(([kind, name]) => (kind === 'delay' ? [] : `resource ${name}${kind === 'loss' ? ' queue 3' : ''}`));
  const bodies = routes.map((steps, index) => {
    const body = steps.map(([kind, name]) => STEPS[kind](name)).join('; ');
    return `${index < routes.length - 1 ? 0.2 : 'else'}: { ${body} }`;
  });
  return `run until 9\n${resources.join('\n')}\nprocess P { choose {\n${bodies.join('\n')}\n} }\nsource Door every 5 { start P }`;
}
const nameSteps = (routes) => routes.map((steps, row) => steps.map((kind, index) => [kind, `R${row}_${index}`]));

describe('a small edit', { timeout: 60_000 }, () => {
  test('that inserts a step keeps the parallel routes in the order of the text', async () => {
    for (const [kinds, inserted, row, position] of await listSamples(fc.tuple(arms, step, fc.nat(), fc.nat()), 25)) {
      const routes = nameSteps(kinds);
      const target = row % routes.length;
      const edited = routes.with(target, routes[target].toSpliced(position % 3, 0, [inserted, 'Added']));
      for (const text of [routes, edited].map(createChoiceModel)) {
        const { nodes } = await drawText(text);
        const tops = routes.map((_, index) => nodes.find(({ id }) => id === `channel:R${index}_0`).y);
        expect(tops, text).toEqual(tops.toSorted((a, b) => a - b));
      }
    }
  });

  test('that changes a number moves symbols only horizontally, by the change in label width', async () => {
    for (const kinds of await listSamples(arms, 8)) {
      const text = createChoiceModel(nameSteps(kinds));
      const [before, sameWidth, wider] = await Promise.all(
        ['1', '7', '12345'].map(async (value) => (await drawText(text.replace('for 1', `for ${value}`))).nodes),
      );
      expect(sameWidth.map(({ x, y }) => [x, y])).toEqual(before.map(({ x, y }) => [x, y]));
      expect(wider.map(({ y }) => y)).toEqual(before.map(({ y }) => y));
      // Four more digits take 30 pixels.
      for (const [index, { x }] of wider.entries()) expect(Math.abs(x - before[index].x)).toBeLessThanOrEqual(30);
    }
  });
});

test('moved symbols overlap nothing', { timeout: 60_000 }, async () => {
  const offsets = fc.array(fc.integer({ min: -160, max: 160 }), { minLength: 4, maxLength: 4 });
  for (const [kinds, [a, b, c, d]] of await listSamples(fc.tuple(arms, offsets), 20)) {
    const text = createChoiceModel(nameSteps(kinds))
      .replace(/resource R0_0.*/, `$& // @(${a}, ${b})`)
      .replace(/resource R1_0.*/, `$& // @(${c}, ${d})`);
    expect(
      listLayoutFaults(await drawText(text)).filter((fault) => !fault.includes(' crosses ')),
      text,
    ).toEqual([]);
  }
});

test('a loop through a shared station is drawn without crossings', async () => {
  const text = `model "Tanker port" unit "h"
run until 8640
param contract = 5
param middle = [18, 24, 36, 21]
param spread = [2, 3, 4, 3]
resource Berth capacity 3
resource Tug
tally InPort[4]
process Tanker(kind) {
  loop {
    let came = time
    seize Berth
    use Tug by 0 for 1
    hold middle[kind] ± spread[kind]
    use Tug by 1 for 1
    release Berth
    record time - came in InPort[kind]
    if kind < 4 { exit }
    hold 240 ± 24
  }
}
process Weather() {
  loop {
    hold exponential(48)
    Tug.capacity = 0
    hold 4 ± 2
    Tug.capacity = 1
  }
}
start Weather()
source Sea every 11 ± 7 { start Tanker(discrete(1: 0.25, 2: 0.55, 3: 0.20)) }
source Fleet every 48 first 0 limit contract { start Tanker(4) }
`;
  expect(countCrossings((await drawText(text)).edges)).toBe(0);
});

describe('a long line of stations', () => {
  const names = Array.from({ length: 30 }, (_, index) => `S${index}`);
  const steps = names.map((name) => STEPS.loss(name)).join('\n');
  const text = `${names.map((name) => `resource ${name} queue 3`).join('\n')}\nprocess P {\n${steps}\n}\nstart P`;

  test('continues in further rows', async () => {
    const diagram = await drawText(text);
    expect(Math.max(diagram.width, diagram.height)).toBeLessThan(1600);
    expect(listLayoutFaults(diagram)).toEqual([]);
  });

  test('has a flowchart whose connectors restore every edge', async () => {
    const diagram = await drawText(text, 'flowchart');
    const numbers = new Map(
      diagram.nodes.flatMap(({ id, kind, designation }) => (kind === 'connector' ? [[id, designation]] : [])),
    );
    const continuations = diagram.edges.filter(({ source }) => numbers.has(source));
    const targets = new Map(continuations.map(({ source, target }) => [numbers.get(source), target]));
    const restored = diagram.edges
      .filter(({ source }) => !numbers.has(source))
      .map(({ source, target }) => `${source} ${targets.get(numbers.get(target)) ?? target}`);
    const [{ edges }] = buildGraphs(createInput(text), 'flowchart');
    expect(targets.size).toBeGreaterThan(3);
    expect(restored.sort()).toEqual(edges.map(({ source, target }) => `${source} ${target}`).sort());
    expect(listLayoutFaults(diagram)).toEqual([]);
  });
});

describe('GPSS blocks', { timeout: 60_000 }, () => {
  // `@` is the label of a random block.
  // prettier-ignore
  const BLOCKS = [
    'ADVANCE 5,2', 'SEIZE P1', 'RELEASE P1', 'PREEMPT CPU,PR', 'RETURN CPU', 'ENTER POOL', 'LEAVE POOL', 'QUEUE Черга',
    'DEPART Черга', 'TRANSFER .3,,@', 'TEST L Q$Черга,3,@', 'GATE NU CPU,@', 'ASSIGN 1,2', 'SPLIT 1,@', 'ASSEMBLE 2',
    'GATHER 2', 'MATCH @', 'LINK WAIT,FIFO,@', 'UNLINK WAIT,@,1', 'LOGIC S FLAG', 'MARK', 'TABULATE TIMES', 'PRIORITY 2',
    'LOOP 1,@', 'TERMINATE',
  ];
  function createProgram(entries) {
    const lines = entries.map(
      ([block, target], index) => `BL${index} ${block.replace('@', `BL${target % entries.length}`)}`,
    );
    return `POOL STORAGE 2\nTIMES TABLE M1,1,1,9\nGENERATE 9\n${lines.join('\n')}\nTERMINATE 1\nSTART 1`;
  }

  test('each have a symbol of their own', () => {
    const nodes = buildGraphs(
      createInput(createProgram(BLOCKS.map((block) => [block, 0])), 'gpss'),
      'flowchart',
    ).flatMap((chart) => chart.nodes);
    const outlines = nodes.map((node) => createSymbol({ ...node, details: [], designation: '' }).path);
    expect(new Set(outlines).size).toBe(new Set(nodes.map(({ blockType }) => blockType)).size);
  });

  test.each([
    ['scheme', 'x'],
    ['flowchart', 'y'],
  ])('of parallel segments precede the shared part that jumps back into them in the %s', async (kind, axis) => {
    const segments = ['ONE', 'TWO'].map((name) => `GENERATE 9\n${name} ADVANCE 2\nTRANSFER ,SHARED`);
    const shared = 'SHARED ADVANCE 1\nTRANSFER .2,,ONE\nTRANSFER .2,,TWO\nTERMINATE 1\nSTART 1';
    const { nodes } = await drawText([...segments, shared].join('\n'), kind, 'gpss');
    const getPosition = (label) => nodes.find(({ id }) => id === `${label}+0`)[axis];
    expect(Math.max(getPosition('ONE'), getPosition('TWO'))).toBeLessThan(getPosition('SHARED'));
  });

  test('with a long condition wrap it at a comma', async () => {
    const text = 'GENERATE 9\nTEST E X$FINISHED,X$REQUIRED,LEAVING\nADVANCE 1\nLEAVING TERMINATE 1\nSTART 1';
    const { nodes } = await drawText(text, 'flowchart', 'gpss');
    expect(nodes[1].caption.lines).toEqual(['TEST E', 'X$FINISHED,X$REQUIRED,', 'LEAVING']);
  });

  test.each(['scheme', 'flowchart'])('in random programs have no overlaps in the %s', async (kind) => {
    const entries = fc.array(fc.tuple(fc.constantFrom(...BLOCKS), fc.nat()), {
      minLength: 5,
      maxLength: 40,
      size: 'max',
    });
    for (const text of await listSamples(entries.map(createProgram), 6))
      expect(listLayoutFaults(await drawText(text, kind, 'gpss')), text).toEqual([]);
  });
});
