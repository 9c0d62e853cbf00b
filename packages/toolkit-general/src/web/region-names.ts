/** Short names that people write after a city, each with the name or code that the geocoder gives. */
const SHORT_NAMES = `
  UK=GB, Britain=GB, Great Britain=GB, USA=US, America=US, United States of America=US, UAE=AE, Holland=NL, Korea=KR,
  AL=Alabama, AK=Alaska, AZ=Arizona, AR=Arkansas, CA=California, CO=Colorado, CT=Connecticut, DE=Delaware,
  DC=District of Columbia, DC=Washington DC, FL=Florida, GA=Georgia, HI=Hawaii, ID=Idaho, IL=Illinois, IN=Indiana, IA=Iowa,
  KS=Kansas, KY=Kentucky, LA=Louisiana, ME=Maine, MD=Maryland, MA=Massachusetts, MI=Michigan, MN=Minnesota, MS=Mississippi,
  MO=Missouri, MT=Montana, NE=Nebraska, NV=Nevada, NH=New Hampshire, NJ=New Jersey, NM=New Mexico, NY=New York,
  NC=North Carolina, ND=North Dakota, OH=Ohio, OK=Oklahoma, OR=Oregon, PA=Pennsylvania, RI=Rhode Island, SC=South Carolina,
  SD=South Dakota, TN=Tennessee, TX=Texas, UT=Utah, VT=Vermont, VA=Virginia, WA=Washington, WV=West Virginia, WI=Wisconsin,
  WY=Wyoming,
  AB=Alberta, BC=British Columbia, MB=Manitoba, NB=New Brunswick, NL=Newfoundland and Labrador, NS=Nova Scotia, ON=Ontario,
  PE=Prince Edward Island, QC=Quebec, SK=Saskatchewan, NT=Northwest Territories, NU=Nunavut, YT=Yukon,
  ACT=Australian Capital Territory, NSW=New South Wales, NT=Northern Territory, QLD=Queensland, SA=South Australia,
  TAS=Tasmania, VIC=Victoria, WA=Western Australia`

const bare = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[\p{M}\s.,]/gu, '')
    .toLowerCase()

/** Whether `written` names the region `known`, in full or for short, whatever its case, accents and full stops. */
export function isNameOf(known: string | undefined, written: string): boolean {
  if (known === undefined) return false
  const pair = `${bare(written)}=${bare(known)}`
  return bare(written) === bare(known) || SHORT_NAMES.split(',').some((entry) => bare(entry) === pair)
}
