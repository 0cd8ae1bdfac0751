// The two builds of the page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

const target = new URL("../../target/", import.meta.url);
export const FILE = new URL("site/index.html", target).href;

export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** Starts `queens play`. */
export async function serve(port = 0) {
  const program = process.env.QUEENS ?? new URL("release/queens", target).pathname;
  const child = spawn(program, ["play", "--no-open", "--port", String(port)]);
  const exited = once(child, "exit");
  const address = String(await once(child.stdout, "data")).trim();
  const stop = () => (child.kill("SIGKILL"), exited);
  return { address, stop, freeze: () => child.kill("SIGSTOP"), thaw: () => child.kill("SIGCONT") };
}
