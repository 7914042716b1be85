/** M/M/c with an offered load of 2.7. By Erlang's formula the mean wait is 8.2, 0.89 and 0.25 with 3, 4 and 5 tellers. */
export const BANK = `model "Bank" unit "min"
run until 3000 warmup 300 replications 10
param tellers = 3
param service = 3
resource Teller capacity tellers
process Customer { use Teller for exponential(service) }
source Door every exponential(1 / 0.9) { start Customer }
`;
