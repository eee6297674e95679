// Other programs that do the same job, run on the same file. A peer's script times itself and prints one JSON document.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { z } from 'zod';
import { skip } from '../figures';

const SCRIPTS = join(import.meta.dirname, '../../bench/peers');

export interface Peer {
  name: string;
  debianPackage: string;
  interpreter: string;
  /** Arguments to the interpreter that print the library's version, and fail without it. */
  versionArguments: string[];
}

export const SCIKIT_LEARN: Peer = {
  name: 'scikit-learn',
  debianPackage: 'python3-sklearn',
  interpreter: '/usr/bin/python3',
  versionArguments: ['-c', 'import sklearn; print(sklearn.__version__)'],
};

export const PANDAS: Peer = {
  name: 'pandas',
  debianPackage: 'python3-pandas',
  interpreter: '/usr/bin/python3',
  versionArguments: ['-c', 'import pandas; print(pandas.__version__)'],
};

export const DATA_TABLE: Peer = {
  name: 'data.table',
  debianPackage: 'r-cran-data.table',
  interpreter: '/usr/bin/Rscript',
  versionArguments: ['-e', 'cat(format(packageVersion("data.table")))'],
};

/** The command that runs a script of this folder. */
export function peerCommand(peer: Peer, script: string, args: string[]): string[] {
  return [peer.interpreter, join(SCRIPTS, script), ...args];
}

/** Runs a script of this folder. If the peer is not installed, says so and gives null; any other failure throws. */
export function askPeer<Answer>(peer: Peer, script: string, args: string[], answer: z.ZodType<Answer>): Answer | null {
  const version = spawnSync(peer.interpreter, peer.versionArguments, { encoding: 'utf8' });
  if (version.status !== 0) {
    skip(`${peer.name} is not installed. On Debian: apt install ${peer.debianPackage}`);
    return null;
  }
  console.log(`  Beside ${peer.name} ${version.stdout.trim()}`);
  const [program, ...parameters] = peerCommand(peer, script, args);
  const output = execFileSync(program, parameters, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    // Idle threads of a numerical library spin, which would count against the peer's processor time.
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
  });
  return answer.parse(JSON.parse(output));
}
