// Preloaded into the desktop's service process: Electron's `process.parentPort`, over Node's channel to the parent.
process.parentPort = {
  postMessage: (message) => process.send(message),
  on: (_, listener) => process.on('message', (data) => listener({ data })),
};
