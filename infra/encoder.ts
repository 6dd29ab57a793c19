import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Annotations, FileSystem, IgnoreMode, SymlinkFollowMode } from 'aws-cdk-lib';
import { Architecture, Code, LayerVersion } from 'aws-cdk-lib/aws-lambda';
import { Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import {
  ENCODER_FILES,
  ENCODER_KIND,
  encoderFolder,
  isStored,
  readEncoderFiles,
  UPPER_LAYERS_KIND,
} from '../shared/alignment/encoder/file.js';
import { RUNTIME_FOLDER } from '../shared/alignment/encoder/runtime.js';
import { checksumOf, unpack } from '../shared/base/models/container.js';
import { packageFolder } from '../shared/base/package-folder.js';
import { copyToLibrary, type Library } from './library-copy.js';
import type { StackOptions } from './options.js';

/** ONNX Runtime has crashed on Lambda's Arm machines, which hide the files that describe their processor. */
export const ENCODER_ARCHITECTURE = Architecture.X86_64;

/** The binaries of the other platforms are of no use there. */
function layerCode(): Code {
  const folder = FileSystem.mkdtemp('lacuna-layer-');
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  cpSync(RUNTIME_FOLDER, join(folder, 'nodejs/node_modules'), {
    recursive: true,
    filter: (path) => !['darwin', 'win32', 'arm64'].includes(basename(path)),
  });
  return Code.fromAsset(folder);
}

/** Checked now, so that a damaged file fails the synthesis and not every request. */
function versionOf(folder: string): string {
  const { lower, upper } = readEncoderFiles(folder);
  unpack(ENCODER_KIND, lower, join(folder, ENCODER_FILES.lower));
  if (upper) unpack(UPPER_LAYERS_KIND, upper, join(folder, ENCODER_FILES.upper));
  return [lower, upper].map((bytes) => (bytes ? checksumOf(bytes).slice(0, 8) : '')).join('');
}

/** The folder whose encoder the stack deploys, if any. A construct cannot wait, so the command does the fetching. */
export function encoderToDeploy(scope: Construct, option: StackOptions['encoder']): string | undefined {
  if (option === false) return undefined;
  if (typeof option === 'string') return option;
  const folder = encoderFolder();
  if (!isStored(folder))
    spawnSync(process.execPath, [join(packageFolder, 'dist/cli/main.js'), 'models', 'pull'], { stdio: 'inherit' });
  if (option || existsSync(join(folder, ENCODER_FILES.lower))) return folder;
  Annotations.of(scope).addWarningV2(
    'lacuna:no-encoder',
    'The encoder could not be fetched, so this stack will not check words in pairs with no lexicon. Run lacuna models pull and deploy again, or set "encoder" to false.',
  );
  return undefined;
}

/** The encoder's weights in the library bucket, and ONNX Runtime as a layer. */
export class EncoderParts extends Construct {
  readonly prefix: string;
  readonly layer: LayerVersion;

  constructor(scope: Construct, id: string, library: Library, folder: string) {
    super(scope, id);
    this.prefix = `encoder/${versionOf(folder)}/`;
    const weights = Source.asset(folder, {
      exclude: ['*', ...Object.values(ENCODER_FILES).map((file) => `!${file}`)],
      ignoreMode: IgnoreMode.GIT,
      followSymlinks: SymlinkFollowMode.ALWAYS,
    });
    copyToLibrary(this, weights, library, this.prefix);
    this.layer = new LayerVersion(this, 'Runtime', {
      description: 'ONNX Runtime, for the encoder',
      code: layerCode(),
      compatibleArchitectures: [ENCODER_ARCHITECTURE],
    });
  }
}
