// Preloaded into the service: a worker thread dies when it reports a model time beyond this.
const FATAL_TIME = 1e5;

const { isMainThread } = process.getBuiltinModule('node:worker_threads');
const { postMessage } = MessagePort.prototype;

if (!isMainThread) {
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.time > FATAL_TIME) process.exit(1);
    return postMessage.call(this, message, ...rest);
  };
}
