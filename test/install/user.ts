// Compiled and run against an installed copy by run.sh.
import assert from 'node:assert';
import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { createEditor, type Result } from 'lacuna';
import { Lacuna } from 'lacuna/cdk';
import { amazonTranslator, createClient } from 'lacuna/client';
import { editDocument } from 'lacuna/files';
import { trainModel } from 'lacuna/train';

const editor = createEditor({ from: 'de', to: 'en' });
const result: Result = await editor.edit({ source: 'Es kamen 316 Gäste.', mt: '361 guests came.' });
assert.equal(result.output, '316 guests came.');
// @ts-expect-error The types are real ones, which know the presets.
assert.throws(() => createEditor({ preset: 'reckless' }));
for (const exported of [createClient, editDocument, trainModel]) assert.equal(typeof exported, 'function');

// Loads the bundled AWS SDK, and calls nothing.
process.env.AWS_REGION = 'us-east-1';
assert.equal((await amazonTranslator()).version, 'amazon');

const stack = new Stack(new App({ outdir: 'cdk.out' }), 'User');
new Lacuna(stack, 'Lacuna');
Template.fromStack(stack).resourceCountIs('AWS::ApiGatewayV2::Api', 1);
console.log(`  The command, the library and the construct work on Node ${process.versions.node}.`);
