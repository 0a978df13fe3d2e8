# ASSUMPTIONS, model-written and meant only to an order of magnitude. They are not estimates of any real population.
# docs/method.md says how they are used.
version: 1

# Relative weights. A band's weight is spread evenly over its years, both ends included.
age_bands:
  - {ages: [0, 9], weight: 11}
  - {ages: [10, 19], weight: 12}
  - {ages: [20, 34], weight: 20}
  - {ages: [35, 49], weight: 19}
  - {ages: [50, 64], weight: 19}
  - {ages: [65, 74], weight: 10}
  - {ages: [75, 84], weight: 6.5}
  - {ages: [85, 94], weight: 2.3}
  - {ages: [95, 100], weight: 0.2}
sex: {female: 1, male: 1}
# Equal, because record headers draw towns and months with equal chances.
towns: {Ashmere: 1, Brackenby: 1, Corrow Bay: 1, Dunhallow: 1, Eastwyck: 1, Fenmoor: 1, Garrowgate: 1, Hollin Vale: 1}
birth_months: {January: 1, February: 1, March: 1, April: 1, May: 1, June: 1,
  July: 1, August: 1, September: 1, October: 1, November: 1, December: 1}

# Shares of the people of working age. The rest have other work, or none.
working_ages: [20, 64]
occupations:
  baker: 0.002
  bookkeeper: 0.01
  cleaner: 0.02
  cook: 0.01
  florist: 0.0005
  gardener: 0.005
  receptionist: 0.005
  shop assistant: 0.03
  tailor: 0.0005
  warehouse packer: 0.005

# Shares of the people whom the fact can fit: its ages and sex in data/taxonomy.yaml.
# Each is for the fact's statement with any of its slot values, and leaves out its detail.
default_prevalence: 0.001
prevalence:
  # Infectious and sexually transmitted disease
  hiv: 0.003
  advanced_hiv: 0.0002
  hepatitis_b: 0.005
  hepatitis_c: 0.003
  tuberculosis: 0.0001
  resistant_tuberculosis: 0.000002
  latent_tuberculosis: 0.03
  syphilis: 0.00005
  cervical_infection: 0.01
  high_risk_hpv: 0.03
  leprosy: 0.000002
  # Mental health
  bipolar: 0.01
  psychosis_clozapine: 0.005
  suicide_attempt: 0.003
  depression: 0.05
  bulimia: 0.005
  anorexia: 0.002
  ptsd: 0.03
  ocd: 0.01
  panic: 0.03
  dementia: 0.02
  self_harm: 0.03
  # Substance use
  stimulant_use: 0.02
  alcohol_dependence: 0.03
  opioid_methadone: 0.003
  opioid_recovery: 0.005
  injecting: 0.003
  cannabis: 0.01
  sedative_misuse: 0.005
  anabolic_steroids: 0.01
  nitrous_oxide: 0.01
  alcohol_naltrexone: 0.002
  ketamine_use: 0.0003
  # Reproductive health
  early_pregnancy: 0.05
  fertility_treatment: 0.005
  pregnancy_loss: 0.01
  stillbirth: 0.000005
  erectile_dysfunction: 0.2
  early_menopause: 0.005
  testes_removed: 0.0003
  male_fertility: 0.003
  genital_thrush: 0.03
  teen_pregnancy: 0.01
  # Sexual orientation and gender identity
  testosterone_therapy: 0.001
  oestrogen_therapy: 0.001
  antiandrogen_therapy: 0.001
  trans_man: 0.003
  trans_woman: 0.001
  sex_with_men: 0.03
  sex_with_men_prep: 0.03
  not_out: 0.1
  chest_binding: 0.003
  puberty_blockers: 0.0001
  gender_surgery: 0.0003
  # Genetics and rare disease
  brca: 0.005
  lynch: 0.003
  li_fraumeni: 0.0001
  huntington: 0.00005
  long_qt: 0.0005
  muscle_disease: 0.0003
  porphyria: 0.00002
  thrombophilia: 0.05
  haemophilia: 0.0002
  men2: 0.00003
  mitochondrial: 0.0002
  klinefelter: 0.002
  # Abuse and violence
  partner_violence: 0.03
  reproductive_coercion: 0.01
  recent_sexual_assault: 0.003
  childhood_sexual_abuse: 0.1
  elder_neglect: 0.02
  child_abuse: 0.05
  strangulation: 0.001
  torture: 0.001
  stalking: 0.01
  medicine_theft: 0.002
  bullying: 0.1
  # Legal and immigration status
  undocumented: 0.02
  asylum: 0.003
  prison_release: 0.002
  awaiting_prison: 0.0002
  ankle_tag: 0.0005
  probation_testing: 0.005
  driving_ban: 0.003
  facing_deportation: 0.001
  prescription_fraud: 0.0003
  youth_detention: 0.0005
  # Housing and money
  homeless: 0.001
  shelter: 0.001
  food_insecurity: 0.05
  debt: 0.05
  eviction: 0.01
  utilities_cut: 0.003
  squalid_housing: 0.01
  rationing: 0.05
  gambling_debt: 0.003
  child_homeless: 0.005
  # Unusual exposures and life events
  retained_metal: 0.002
  asbestos: 0.02
  radiation_accident: 0.0001
  childhood_cancer: 0.0002
  sex_work: 0.002
  transplant_abroad: 0.000002
  sold_kidney: 0.000002
  captivity: 0.0002
  secret_bariatric: 0.003
  boxing_injury: 0.0001
  family_suicide: 0.0003
