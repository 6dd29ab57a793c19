import { cpSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { FileSystem, IgnoreMode, SymlinkFollowMode } from 'aws-cdk-lib';
import { Architecture, Code, LayerVersion } from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { ENCODER_FILE, ENCODER_KIND, encoderPath, RUNTIME, unreadable } from '../shared/alignment/encoder/file.js';
import { checksumOf, unpack } from '../shared/base/models/container.js';
import { missingPeer } from '../shared/base/peers.js';
import { copyToLibrary } from './library-copy.js';

/** ONNX Runtime has crashed on Lambda's Arm machines, which hide the files that describe their processor. */
export const ENCODER_ARCHITECTURE = Architecture.X86_64;

/** The package has binaries for five platforms, which together pass Lambda's limit on size. */
const RUNTIME_FILES = [
  'package.json',
  'dist',
  'bin/napi-v6/linux/x64/onnxruntime_binding.node',
  'bin/napi-v6/linux/x64/libonnxruntime.so.1',
];

function runtimeFolders(): [runtime: string, common: string] {
  try {
    const entry = createRequire(import.meta.url).resolve(RUNTIME);
    return [join(entry, '../..'), join(createRequire(entry).resolve('onnxruntime-common'), '../../..')];
  } catch (cause) {
    throw missingPeer(cause, `${RUNTIME} --ignore-scripts`);
  }
}

function layerCode(): Code {
  const [runtime, common] = runtimeFolders();
  const folder = FileSystem.mkdtemp('lacuna-layer-');
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const copy = (from: string, to: string): void =>
    cpSync(from, join(folder, 'nodejs/node_modules', to), { recursive: true, dereference: true });
  for (const file of RUNTIME_FILES) copy(join(runtime, file), join(RUNTIME, file));
  for (const file of ['package.json', 'dist/cjs']) copy(join(common, file), join('onnxruntime-common', file));
  return Code.fromAsset(folder);
}

/** Checked now, so that a damaged file fails the synthesis and not every request. */
function versionOf(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    throw unreadable(path, cause);
  }
  unpack(ENCODER_KIND, bytes, path);
  return checksumOf(bytes).slice(0, 16);
}

/** The encoder's weights in the library bucket, and ONNX Runtime as a layer. */
export class EncoderParts extends Construct {
  readonly key: string;
  readonly layer: LayerVersion;

  /** `folder` defaults to where `lacuna models pull` stores the encoder. */
  constructor(scope: Construct, id: string, library: IBucket, folder?: string) {
    super(scope, id);
    const path = encoderPath(folder);
    const prefix = `encoder/${versionOf(path)}/`;
    this.key = prefix + ENCODER_FILE;
    const weights = Source.asset(dirname(path), {
      exclude: ['*', `!${ENCODER_FILE}`],
      ignoreMode: IgnoreMode.GIT,
      followSymlinks: SymlinkFollowMode.ALWAYS,
    });
    copyToLibrary(this, weights, library, prefix);
    this.layer = new LayerVersion(this, 'Runtime', {
      description: 'ONNX Runtime, for the encoder',
      code: layerCode(),
      compatibleArchitectures: [ENCODER_ARCHITECTURE],
    });
  }
}
