/** Random GPSS models of stations, delays, jumps, copies and user chains. */
import { createRandomSource } from './random-source.js';

/** Returns the lines of one step. `index` makes its names unique, and `label` is the destination of its jump. */
const STEP_TEMPLATES = [
  (index) => [`QUEUE Line${index}`, `SEIZE Desk${index}`, `DEPART Line${index}`, 'ADVANCE 4,3', `RELEASE Desk${index}`],
  () => ['QUEUE Hall', 'ENTER Pool', 'DEPART Hall', 'ADVANCE 7,5', 'LEAVE Pool'],
  () => ['SEIZE Shared', 'ADVANCE 2,1', 'RELEASE Shared'],
  () => ['ADVANCE 5,4'],
  () => ['ASSIGN 1+,1'],
  (_, label) => ['ADVANCE 1', `TRANSFER .3,,${label}`],
  (_, label) => ['ADVANCE 1', `TEST L Q$Hall,2,${label}`],
  (_, label) => ['ADVANCE 1', `GATE NU Shared,${label}`],
  (index) => ['ASSIGN 2,2', `Again${index} ADVANCE 2,1`, `LOOP 2,Again${index}`],
  () => ['SPLIT 1,Finish'],
  (index) => [
    `LINK Chain${index},FIFO,Take${index}`,
    `Take${index} SEIZE Unit${index}`,
    'ADVANCE 4,2',
    `RELEASE Unit${index}`,
    `UNLINK Chain${index},Take${index},1`,
  ],
];

export function generateGpssModel(seed) {
  const { some, pick, chance } = createRandomSource(seed);
  const labels = some(2, 7, (index) => `Step${index}`);
  const blocks = labels.flatMap((label, index) => {
    const [first, ...rest] = pick(STEP_TEMPLATES)(index, pick([...labels, 'Finish']));
    return [`${label} ${first}`, ...rest];
  });
  const timer = ['GENERATE 100', 'TERMINATE 1', ...(chance(0.5) ? ['START 1', 'RESET'] : []), 'START 1'];
  return ['Pool STORAGE 2', 'GENERATE 5,4', ...blocks, 'Finish TERMINATE', ...timer].join('\n');
}
