#!/usr/bin/env node
// CommonJS, like the build: starting Node's loader of ES modules would add a tenth to a short command.
const MIN_NODE_VERSION = 26;

// npm only warns about `engines`, and on an older Node.js better-sqlite3 crashes without an error message.
if (parseInt(process.versions.node) < MIN_NODE_VERSION) {
  console.error(
    `ProcLab needs Node.js ${MIN_NODE_VERSION} or later, and this is ${process.versions.node}: see https://nodejs.org.`,
  );
  process.exit(2);
}

require('node:module').enableCompileCache();
require('../../dist/node/cli.cjs');
