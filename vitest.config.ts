import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Vite cannot compile a .cts file, and these only pass their packages on.
  resolve: { alias: { './snowball-stemmers.cjs': 'snowball-stemmers', './opencc.cjs': 'opencc-js' } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/deployed', 'test/browser'] },
      },
      {
        extends: true,
        test: { name: 'deployed', include: ['test/deployed/*.test.ts'], globalSetup: 'test/deployed/synthesise.ts' },
      },
    ],
    setupFiles: ['test/setup.ts'],
    // Generous, because tests check behaviour and never speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    env: {
      // The same whether or not this machine has fetched the encoder, or could.
      LACUNA_ENCODER: '/no/encoder/here',
      HF_HUB_OFFLINE: '1',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_ACCESS_KEY_ID: 'test',
      AWS_SECRET_ACCESS_KEY: 'test',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  },
});
