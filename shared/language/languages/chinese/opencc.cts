// The package is a megabyte and few runs need it. A step that does cannot wait for an `import`.
import type { Converter } from 'opencc-js' with { 'resolution-mode': 'import' };

export = {
  get Converter(): typeof Converter {
    return require('opencc-js').Converter;
  },
};
