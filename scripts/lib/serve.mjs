// Usage: node serve.mjs FOLDER PORT

import { serve } from "./server.mjs";

const [folder, port] = process.argv.slice(2);
try {
  const { url } = await serve(folder, { port: Number(port) });
  console.log(`Gridproof is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`error: can't serve on port ${port} (${error}). Choose another with PORT=8081.`);
  process.exitCode = 1;
}
