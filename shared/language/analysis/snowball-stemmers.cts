// Importing this large CommonJS package from a module makes Node scan it for exports, which takes 130 ms.
import snowball = require('snowball-stemmers');

export = snowball;
