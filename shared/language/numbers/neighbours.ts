// What a quantity takes from the one beside it.
import { measurePattern } from './measure-words.js';
import { isWhole, type Quantity, tidy } from './quantity.js';
import { unitOf } from './units.js';

const rangeGap = measurePattern((words) => `^ ?(?:-+|[~～、,]|${words('to', 'and', 'or')})? ?[$€£]?$`);
const unitGap = measurePattern((words) => `^ ?(?:['′]|\\p{L}{1,8}) ?(?:${words('and')} )?$`);
const dateGap = measurePattern((words) => `^\\.?,? ?(?:${words('inDate')} )?$`);
const isDayOrYear = ({ form, value }: Quantity): boolean =>
  form === 'digits' && (isWhole(value, 1, 31) || isWhole(value, 1000, 2100));

function readRange(first: Quantity, second: Quantity): void {
  // 3-5万 starts at 30,000, but "from 800 to 2 million" at 800.
  if (second.scale > first.scale && first.kind === 'number') {
    const scaled = tidy((first.value / first.scale) * second.scale);
    const isLikelier = scaled < second.value && first.scale === 1 && second.scale >= 1000;
    first.readings.push(isLikelier ? first.value : scaled, tidy(first.value * second.scale));
    if (isLikelier) first.value = scaled;
  }
  // 80、90后
  if (second.kind === 'decade' && first.kind === 'number' && first.value % 10 === 0) first.kind = 'decade';
  // 2016-17
  if (isWhole(first.value, 1000, 2100) && isWhole(second.value, 0, 99)) {
    second.readings.push(first.value - (first.value % 100) + second.value);
  }
  // 七八成, "7 to 8折"
  if (second.kind === 'percent' && first.kind === 'number' && second.parts.length === 1 && first.value < 10) {
    first.readings.push(first.value * 10, 100 - first.value * 10);
  }
}

/** "6 feet 2 inches", "1 hour 30 minutes": the first figure also stands for the whole. */
function readCompound(first: Quantity, second: Quantity, folded: string): void {
  const large = unitOf(first, folded);
  const small = large && unitOf(second, folded);
  // "1m80", 3块5
  const decimals = /^\p{L}(\d\d?)$/u.exec(folded.slice(first.end, second.end))?.[1];
  if (large && !small && decimals && large.dimension !== 'time') {
    first.readings.push(Number(`${first.value}.${decimals}`));
    second.weak = second.implied = true;
  }
  if (
    !large ||
    large.dimension === 'money' ||
    small?.dimension !== large.dimension ||
    second.value * small.factor >= large.factor
  )
    return;
  first.readings.push(tidy(first.value + (second.value * small.factor) / large.factor));
  second.weak = second.implied = true;
}

export function readNeighbours(quantities: Quantity[], folded: string): void {
  for (let index = quantities.length - 1; index > 0; index--) {
    const first = quantities[index - 1];
    const second = quantities[index];
    const gap = folded.slice(first.end, second.start);
    if (rangeGap(first.language).test(gap)) readRange(first, second);
    else if (first.kind === 'number' && second.kind === 'number' && unitGap(first.language).test(gap))
      readCompound(first, second, folded);
    // Round the clock.
    if (gap === '/' && first.value === 24 && second.value === 7)
      first.weak = second.weak = first.implied = second.implied = true;
    if (!dateGap(first.language).test(gap)) continue;
    // Beside a day or a year, "may" and "mars" are months.
    if (first.kind === 'month' && isDayOrYear(second)) first.weak = false;
    if (second.kind === 'month' && isDayOrYear(first)) second.weak = false;
  }
  // 20世纪80年代 is just "the 1980s".
  if (quantities.some(({ kind }) => kind === 'decade')) {
    for (const quantity of quantities) if (quantity.kind === 'century') quantity.weak = quantity.implied = true;
  }
}
