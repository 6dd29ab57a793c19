// Other ways to write a pinyin syllable. Syllables here have no tone, and `v` stands for ü.

/** Applied in order. Pinyin to Wade-Giles, without the apostrophes. */
const WADE_GILES: [RegExp, string][] = [
  [/^[zc]i$/, 'tzu'],
  [/^si$/, 'szu'],
  [/^(zh|ch|sh|r)i$/, '$1ih'],
  [/^([gkh])e$/, '$1o'],
  [/^(zh|ch|[dtnlrzcs])uo$/, '$1o'],
  [/^([gk])ui$/, '$1uei'],
  [/^er$/, 'erh'],
  [/^you$/, 'yu'],
  [/ong$/, 'ung'],
  [/([iy])an$/, '$1en'],
  [/([iuvy])e$/, '$1eh'],
  [/^(zh|j|q)/, 'ch'],
  [/^[zc](?!h)/, 'ts'],
  [/^x/, 'hs'],
  [/^r/, 'j'],
  [/^b/, 'p'],
  [/^d/, 't'],
  [/^g/, 'k'],
  [/v/, 'u'],
];

const wadeGiles = (syllable: string): string =>
  WADE_GILES.reduce((text, [from, to]) => text.replace(from, to), syllable);

/** The syllable in pinyin, as passports and keyboards write ü too, and in Wade-Giles. */
export const spellingsOfSyllable = (syllable: string): string[] => [
  ...new Set([syllable, syllable.replace('v', 'u'), syllable.replace('v', 'yu'), wadeGiles(syllable)]),
];

/** Common surnames as they are spelled in Hong Kong, Taiwan, Singapore and Korea; written from general knowledge. */
const REGIONAL_SURNAMES = `陈chan,tan,chin 李lee,rhee 张cheung,teo,jang 黄wong,ng,hwang 王wong,ong 何ho 林lam,lim 梁leung,leong
  刘lau,lew,yoo 吴ng,goh,woo,oh 杨yeung,yeo,young 郑cheng,tay,chung,jung 周chow,chau 赵chiu,cho 朱chu 徐tsui,seo 许hui,koh,heo
  郭kwok,kwak 谢tse 曾tsang 邓tang 冯fung 罗law,lo 叶yip,ip 苏so 蔡choi,choy,chua 潘poon 胡woo 余yee 钟chung 麦mak 卢lo,roh
  萧siu 谭tam 董tung 江kong 高ko 袁yuen 黎lai 邱yau 彭pang 廖liu 吕lui 姚yiu 关kwan 孙suen,son 汤tong 唐tong 宋soong 沈shum,sim
  霍fok 莫mok 伍ng 邝kwong 金kim 朴park,pak 崔choi,choe 文moon 尹yoon,wan 姜kang 申shin 权kwon 洪hung 孔kung 区au 范fan 陆luk`;

export const regionalSurnames = (): Map<string, string[]> =>
  new Map(REGIONAL_SURNAMES.split(/\s+/).map((entry) => [entry[0], entry.slice(1).split(',')]));
