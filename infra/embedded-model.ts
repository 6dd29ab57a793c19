import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileSystem } from 'aws-cdk-lib';
import { Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { embeddedPrefix, type Release } from '../functions/library/release.js';
import { embeddedFolder } from '../shared/base/models/model.js';
import { copyToLibrary, type Library } from './library-copy.js';

/** Copies the package's models to a prefix of their own, so that old code keeps its models while new code arrives. */
export class EmbeddedModel extends Construct {
  readonly release: Release;

  constructor(scope: Construct, id: string, library: Library) {
    super(scope, id);
    const folder = realpathSync(embeddedFolder());
    const version = FileSystem.fingerprint(folder).slice(0, 16);
    const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
    this.release = { version, bytes };

    copyToLibrary(this, Source.asset(folder), library, embeddedPrefix(version));
  }
}
