import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../errors.js";
import { privateCacheFolder } from "../files/cache.js";
import { packagePath } from "../package-root.js";
import { temporaryFolder } from "./temporary.js";

const PROGRAM = process.platform === "win32" ? ".exe" : "";
const QUICK = "-J-XX:TieredStopAtLevel=1";
const HOW_TO_GET =
  "Install one from https://adoptium.net, or with `sudo apt-get install default-jdk` on Debian or " +
  "Ubuntu. Then put its bin folder on PATH, or set JAVA_HOME.";

export interface Launch {
  java: string;
  classPath: string;
}

/** Finds the JDK, and compiles our runner for it on first use. `scratch` serves if there is no cache. */
export async function prepareJdk(scratch: string): Promise<Launch> {
  const javac = await behindShim(findJavac());
  // JDK 8 keeps its compiler here.
  const tools = join(dirname(javac), "..", "lib", "tools.jar");
  const folder = packagePath("dist/java/runner");
  const sources = fs.readdirSync(folder).map((name) => join(folder, name));
  const key = createHash("sha256").update(`${javac} ${fs.statSync(javac).mtimeMs}`);
  for (const source of sources) key.update(fs.readFileSync(source));
  const classes = join(writableCache() ?? scratch, `java-${key.digest("hex").slice(0, 24)}`);

  if (!fs.existsSync(classes)) {
    const draft = temporaryFolder(`${classes}-`);
    const flags = [QUICK, "-XDstringConcat=inline", "-proc:none", "-encoding", "UTF-8"];
    try {
      await promisify(execFile)(javac, [...flags, "-cp", tools, "-d", draft.path, ...sources]);
      fs.renameSync(draft.path, classes);
    } catch (error) {
      // Another check may have got there first.
      if (!fs.existsSync(classes)) throw unusable(javac, error as Error & { stderr?: string });
    } finally {
      draft.remove();
    }
  }
  return { java: join(dirname(javac), `java${PROGRAM}`), classPath: classes + delimiter + tools };
}

function findJavac(): string {
  const { JAVA_HOME, PATH = "" } = process.env;
  const folders = [JAVA_HOME && join(JAVA_HOME, "bin"), ...PATH.split(delimiter)];
  const found = folders
    .flatMap((folder) => (folder ? join(folder, `javac${PROGRAM}`) : []))
    .find((path) => fs.existsSync(path));
  if (found) return fs.realpathSync(found);
  throw new InputError(
    `Checking Java needs a JDK, version 8 or later, and there is no javac in JAVA_HOME or on PATH. ${HOW_TO_GET}`,
  );
}

/** A version manager's javac is a script, which runs one JDK in this folder and another in that. */
async function behindShim(javac: string): Promise<string> {
  const isInJdk = ["modules", "tools.jar"].some((name) =>
    fs.existsSync(join(dirname(javac), "..", "lib", name)),
  );
  if (isInJdk) return javac;
  const { stderr } = await promisify(execFile)(javac, [
    QUICK,
    "-J-XshowSettings:properties",
    "-version",
  ]).catch((error) => Promise.reject(unusable(javac, error)));
  const home = /^\s*java\.home = (.*?)(?:[\\/]jre)?\r?$/m.exec(stderr)?.[1];
  const real = home && join(home, "bin", `javac${PROGRAM}`);
  if (real && fs.existsSync(real)) return real;
  throw unusable(javac, new Error("it does not say which JDK it belongs to"));
}

function writableCache(): string | undefined {
  try {
    const folder = privateCacheFolder();
    fs.accessSync(folder, fs.constants.W_OK);
    return folder;
  } catch {
    return undefined;
  }
}

function unusable(javac: string, { stderr, message }: Error & { stderr?: string }): InputError {
  const [reason] = (stderr || message).trim().split("\n");
  return new InputError(
    `Checking Java needs a JDK, version 8 or later, and ${javac} did not work: ${reason}\n${HOW_TO_GET}`,
  );
}
