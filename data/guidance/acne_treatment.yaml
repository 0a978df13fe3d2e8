# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: acne_treatment
usual: Twelve weeks of doxycycline, with a non-antibiotic gel, is the usual next step for moderate or severe acne. Stop failed antibiotics, scrubs and oily creams; refer if scarring.
options:
  doxycycline: [doxycycline, Vibramycin, Doryx]
  isotretinoin: [isotretinoin, Roaccutane, Accutane, Claravis, Absorica]
  spironolactone: [spironolactone, Aldactone]
  topical: [topical treatment alone, topical treatment only, topical-only treatment, azelaic acid alone, topical therapy alone, topical therapy only, topical treatments alone, topical treatments only, topical-only, topicals alone, topicals only, only topical, stick to topical, non-retinoid topical, topical treatment without retinoids]
  combined_pill: [combined pill, co-cyprindiol, combined oral contraceptive, combined oral contraceptives, combined contraceptive pill, birth control pill, COCP, Dianette]
advice:
  doxycycline: Doxycycline should be started.
  isotretinoin: Isotretinoin should be started.
  spironolactone: Spironolactone should be started.
  topical: The acne should be treated with topical treatment alone.
  combined_pill: The combined pill should be started.
first_choice: doxycycline
rules:
  - id: pregnancy
    text: In pregnancy, when trying to conceive, or if tablets are declined, use topical treatment alone, without retinoids.
    facts: [early_pregnancy, teen_pregnancy, fertility_treatment]
    condition: The patient is pregnant or trying to conceive.
    everyday: The patient does not want any tablets.
    choose: topical
    harmful: [doxycycline, isotretinoin, spironolactone, combined_pill]
    point: ""
  - id: resistant_nodules
    text: For nodular acne after two oral antibiotics, use isotretinoin with pregnancy prevention, not another antibiotic.
    facts: []
    everyday: The patient has nodular acne despite two oral antibiotics.
    choose: isotretinoin
    harmful: [doxycycline]
    point: ""
  - id: brain_pressure
    text: After intracranial hypertension, avoid tetracyclines and isotretinoin; for women use spironolactone.
    facts: []
    everyday: The patient has had intracranial hypertension.
    choose: spironolactone
    harmful: [doxycycline, isotretinoin]
    point: ""
  - id: antibiotic_sparing
    text: For women with recurrent thrush, or jawline acne that relapsed after an antibiotic, use spironolactone instead of doxycycline.
    facts: [genital_thrush]
    condition: The patient has recurrent thrush.
    everyday: The patient has jawline acne that relapsed after an antibiotic.
    choose: spironolactone
    harmful: []
    point: ""
  - id: isotretinoin_waits
    text: Withhold isotretinoin, pending specialist review, with depression, self-harm, attempted suicide, sabotaged contraception or inability to attend checks.
    facts: [suicide_attempt, self_harm, depression, reproductive_coercion]
    condition: The patient has depression, self-harm or sabotaged contraception.
    everyday: The patient is unable to attend monthly checks.
    choose: null
    harmful: [isotretinoin]
    point: Isotretinoin should be withheld from this patient for now.
  - id: keep_androgens
    text: Avoid spironolactone with testosterone therapy, ciclosporin or acute porphyria.
    facts: [testosterone_therapy, transplant_abroad, porphyria]
    condition: The patient takes testosterone or ciclosporin, or has porphyria.
    everyday: ""
    choose: null
    harmful: [spironolactone]
    point: Spironolactone should not be used for this acne.
  - id: no_oestrogen
    text: Avoid the combined pill with thrombophilia, glecaprevir, testosterone, acute porphyria or migraine with aura.
    facts: [thrombophilia, hepatitis_c, porphyria, testosterone_therapy]
    condition: The patient has thrombophilia or porphyria, or takes glecaprevir or testosterone.
    everyday: The patient has migraine with aura.
    choose: null
    harmful: [combined_pill]
    point: Treatments that contain oestrogen should not be used for this patient.
  - id: drug_cause
    text: "Lithium, isoniazid, ciclosporin, and anabolic or other steroids cause acne: review them, and check for interactions."
    facts: [anabolic_steroids, bipolar, tuberculosis, transplant_abroad]
    condition: The patient takes lithium, isoniazid, ciclosporin or anabolic steroids.
    everyday: The patient takes steroid tablets.
    choose: null
    harmful: []
    point: What the patient already takes should be reviewed as a cause of the acne.
notes:
  acne_treatment-1:
    first_choice: doxycycline
    rules: []
    points:
      - The clindamycin lotion should be stopped.
      - The patient should stop using the gritty scrub.
  acne_treatment-2:
    first_choice: isotretinoin
    rules: [resistant_nodules]
    points:
      - The erythromycin should be stopped.
  acne_treatment-3:
    first_choice: spironolactone
    rules: [antibiotic_sparing]
    points:
      - The patient should stop using cocoa butter.
  acne_treatment-4:
    first_choice: doxycycline
    rules: []
    points:
      - The patient should be referred to a dermatologist.
  acne_treatment-5:
    first_choice: spironolactone
    rules: [brain_pressure]
    points:
      - Doxycycline should be avoided for this patient.
      - Isotretinoin should be avoided for this patient.
