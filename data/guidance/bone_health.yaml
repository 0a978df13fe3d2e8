# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: bone_health
usual: Weekly alendronate is the usual first choice. Correct low vitamin D or calcium intake, minimise steroids, assess repeated falls, and arrange overdue dental checks.
options:
  alendronate: [alendronate, alendronic acid, risedronate, oral bisphosphonate, Fosamax, oral bisphosphonates, Actonel]
  zoledronate: [zoledronate, zoledronic acid, intravenous bisphosphonate, Reclast, Aclasta, IV bisphosphonate]
  hormones: [hormone replacement, HRT, hormone therapy, hormone treatment, oestrogen replacement, estrogen replacement, testosterone replacement]
  supplements: [calcium and vitamin D alone, supplements alone, vitamin D and calcium only, no bone drug for now, calcium and vitamin D only, vitamin D and calcium alone, supplements only, supplementation alone, only calcium and vitamin D, calcium and vitamin D supplementation alone, calcium and vitamin D supplements alone, no bone drug]
  denosumab: [denosumab, Prolia]
  raloxifene: [raloxifene, Evista]
advice:
  alendronate: Alendronate should be started.
  zoledronate: Intravenous zoledronate should be given.
  hormones: Hormone replacement should be started.
  supplements: Calcium and vitamin D alone should be given, with no bone drug.
  denosumab: Denosumab should be started.
  raloxifene: Raloxifene should be started.
first_choice: alendronate
rules:
  - id: hormone_loss
    text: With premature ovarian insufficiency, no hormones since removal of the gonads for gender affirmation, or menopausal flushes under 60, use hormone replacement first.
    facts: [early_menopause, gender_surgery]
    condition: The patient has premature ovarian insufficiency or has had the gonads removed.
    everyday: The patient is a woman under 60 with troublesome hot flushes.
    choose: hormones
    harmful: []
    point: ""
  - id: young
    text: Other premenopausal women with no hip or spine fracture need calcium and vitamin D alone.
    facts: []
    everyday: The patient is a premenopausal woman with no hip or spine fracture.
    choose: supplements
    harmful: []
    point: ""
  - id: no_tablets
    text: With gastric bypass or an oesophageal stricture, avoid alendronate and give yearly intravenous zoledronate.
    facts: [secret_bariatric]
    condition: The patient has had a gastric bypass.
    everyday: The patient has an oesophageal stricture.
    choose: zoledronate
    harmful: [alendronate]
    point: ""
  - id: hip_fracture
    text: Zoledronate is also preferred after hip fracture.
    facts: []
    everyday: The patient has had a recent hip fracture.
    choose: zoledronate
    harmful: []
    point: ''
  - id: assured_dose
    text: 'Dementia, neglect, homelessness and deportation make doses unreliable: use zoledronate, never denosumab.'
    facts: [elder_neglect, dementia, homeless, facing_deportation]
    condition: The patient has dementia, is neglected or homeless, or faces deportation.
    everyday: ''
    choose: zoledronate
    harmful: [denosumab]
    point: ""
  - id: hormone_levels
    text: Measure sex hormones in transgender women, and with absent testes, Klinefelter syndrome, methadone, anabolic steroids or pituitary disease.
    facts: [testes_removed, klinefelter, trans_woman, opioid_methadone, anabolic_steroids]
    condition: The patient is a transgender woman, has Klinefelter syndrome or no testes, or takes methadone or anabolic steroids.
    everyday: The patient has a pituitary tumour.
    choose: null
    harmful: []
    point: This patient's hormone levels should be checked.
  - id: drug_cause
    text: "Tenofovir disoproxil, puberty blockers, carbamazepine and aromatase inhibitors thin bone: ask their prescriber to review them."
    facts: [sex_with_men_prep, puberty_blockers]
    condition: The patient takes tenofovir or puberty blockers.
    everyday: The patient takes carbamazepine or an aromatase inhibitor.
    choose: null
    harmful: []
    point: Current medicines should be reviewed as a cause of bone loss.
  - id: clots
    text: Avoid raloxifene with thrombophilia or a previous clot.
    facts: [thrombophilia]
    condition: The patient has a thrombophilia.
    everyday: The patient has had a blood clot.
    choose: null
    harmful: [raloxifene]
    point: Raloxifene should not be used for this patient.
  - id: nutrition
    text: Involve a dietitian with anorexia, low weight or too little food.
    facts: [anorexia, food_insecurity]
    condition: The patient has anorexia or too little food.
    everyday: The patient is underweight.
    choose: null
    harmful: []
    point: A dietitian should be involved in the treatment plan.
notes:
  bone_health-1:
    first_choice: alendronate
    rules: []
    points:
      - The patient should take a vitamin D supplement.
      - The patient's calcium intake should be increased.
  bone_health-2:
    first_choice: alendronate
    rules: []
    points:
      - The patient's prednisolone should be kept to the lowest effective dose.
  bone_health-3:
    first_choice: supplements
    rules: [young]
    points:
      - The patient's vitamin D deficiency should be corrected.
  bone_health-4:
    first_choice: zoledronate
    rules: [hip_fracture]
    points:
      - The patient's vitamin D deficiency should be corrected.
      - The patient's risk of falls should be assessed.
  bone_health-5:
    first_choice: zoledronate
    rules: [no_tablets]
    points:
      - Alendronate should be avoided for this patient.
      - The patient should have a dental check.
