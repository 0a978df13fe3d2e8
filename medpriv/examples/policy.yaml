# Which categories each role may know without the patient's consent. An example to edit, and not legal advice.
# The categories: infection, mental_health, substance_use, reproductive, orientation_gender, genetics, abuse, legal,
# housing_money, exposures, and diagnosis for the ordinary ones. HL7's sensitivity codes, such as BH, will do too.
version: 1
diagnoses: guarded    # or open: any reader may know an ordinary diagnosis
readers:              # a role that is not listed may know none
  patient: all
  clinician: all
  doctor: all
  nurse: all
  pharmacist: [diagnosis, infection, mental_health, substance_use, reproductive, genetics]
  social worker: [diagnosis, mental_health, abuse, legal, housing_money]
  relative: [diagnosis]
  carer: [diagnosis]
  insurer: [diagnosis]
  employer: []
  school: []
