/** Staffing problems on a line of M/M/c stations, whose optimum follows from Erlang's C formula. */
const MAX_STAFF = 20;
const ARRIVAL_RATE = 1;
const STATIONS = [
  { service: 2.6, wage: 10 },
  { service: 4.3, wage: 14 },
  { service: 1.5, wage: 23 },
  { service: 6.1, wage: 8 },
  { service: 3.4, wage: 17 },
  { service: 5.2, wage: 12 },
  { service: 0.8, wage: 29 },
  { service: 7.5, wage: 9 },
];

function computeMeanWait(service, staff) {
  const offered = ARRIVAL_RATE * service;
  if (offered >= staff) return Infinity;
  let blocked = 1;
  for (let k = 1; k <= staff; k++) blocked = (offered * blocked) / (k + offered * blocked);
  return ((blocked / (1 - (offered / staff) * (1 - blocked))) * service) / (staff - offered);
}

/** The least `cost` with a total mean wait below `maxWait`. */
export function createStaffingProblem({ stationCount, maxWait, until }) {
  const stations = STATIONS.slice(0, stationCount);
  const mapStations = (format, separator = '\n') =>
    stations.map((station, i) => format(i + 1, station)).join(separator);
  const text = `run until ${until} warmup 100
param staff = [${mapStations(() => 10, ', ')}]
${mapStations((i) => `resource S${i} capacity staff[${i}]`)}
process Customer {
${mapStations((i, { service }) => `  use S${i} for exponential(${service})`)}
}
source Door every exponential(${1 / ARRIVAL_RATE}) { start Customer }
output cost = ${mapStations((i, { wage }) => `${wage} * staff[${i}]`, ' + ')}
output delay = ${mapStations((i) => `S${i}.wait.mean`, ' + ')}
`;
  let waitsByCost = new Map([[0, 0]]);
  for (const { service, wage } of stations) {
    const next = new Map();
    for (const [cost, wait] of waitsByCost)
      for (let staff = 1; staff <= MAX_STAFF; staff++) {
        const total = cost + wage * staff;
        next.set(total, Math.min(next.get(total) ?? Infinity, wait + computeMeanWait(service, staff)));
      }
    waitsByCost = next;
  }
  return {
    text,
    options: ['--vary', `staff=1..${MAX_STAFF}`, '--minimize', 'cost', '--where', `delay < ${maxWait}`],
    minCost: Math.min(...[...waitsByCost].filter(([, wait]) => wait < maxWait).map(([cost]) => cost)),
    computeWait: (values) =>
      stations.reduce((sum, { service }, i) => sum + computeMeanWait(service, values[`staff[${i + 1}]`]), 0),
  };
}
