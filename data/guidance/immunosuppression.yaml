# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: immunosuppression
usual: Weekly methotrexate with folic acid is the usual first choice for peripheral arthritis or psoriasis. With any drug, update vaccines first and monitor blood tests.
options:
  methotrexate: [methotrexate, MTX, Metoject]
  sulfasalazine: [sulfasalazine, sulphasalazine, Salazopyrin, Azulfidine]
  tnf: [adalimumab, TNF inhibitor, anti-TNF, infliximab, certolizumab, TNF inhibitors, TNF blocker, TNF-alpha inhibitor, Humira, Remicade, golimumab]
  il23: [risankizumab, IL-23 inhibitor, guselkumab, IL-23 inhibitors, Skyrizi, Tremfya, tildrakizumab]
  postpone: [postpone, postponed, postponing, deferred, defer treatment, delay treatment, delay starting, delaying treatment, be delayed, hold off, treat the infection first]
advice:
  methotrexate: Methotrexate should be started.
  sulfasalazine: Sulfasalazine should be started.
  tnf: A TNF inhibitor such as adalimumab should be started.
  il23: An IL-23 inhibitor such as risankizumab should be started.
  postpone: The new drug should be postponed.
beside:
  postpone: [methotrexate, sulfasalazine, tnf, il23]
first_choice: methotrexate
rules:
  - id: infection_first
    text: Postpone the drug until tuberculosis (even latent), hepatitis B, advanced HIV, syphilis, chlamydia, gonorrhoea or an abscess is under control.
    facts: [syphilis, cervical_infection, latent_tuberculosis, tuberculosis, resistant_tuberculosis, hepatitis_b, advanced_hiv]
    condition: The patient has tuberculosis, hepatitis B, advanced HIV or a sexually transmitted infection.
    everyday: The patient has an untreated abscess.
    choose: postpone
    harmful: [tnf]
    point: ""
  - id: heart_failure
    text: For psoriasis with severe heart and kidney disease use risankizumab, not methotrexate or TNF inhibitors.
    facts: []
    everyday: The patient has psoriasis with severe heart failure and kidney disease.
    choose: il23
    harmful: [tnf, methotrexate]
    point: ""
  - id: spine_or_bowel
    text: For resistant spinal disease or relapsing Crohn's disease, use adalimumab.
    facts: []
    everyday: The patient has resistant spinal disease or relapsing Crohn's disease.
    choose: tnf
    harmful: []
    point: ""
  - id: no_methotrexate
    text: Avoid methotrexate with heavy drinking, pregnancy, attempts to conceive, unreliable or sabotaged contraception, breastfeeding or severe lung fibrosis; for peripheral arthritis use sulfasalazine.
    facts: [alcohol_dependence, fertility_treatment, early_pregnancy, teen_pregnancy, reproductive_coercion]
    condition: The patient drinks heavily, is pregnant or trying to conceive, or has unreliable contraception.
    everyday: The patient has severe lung fibrosis or is breastfeeding.
    choose: sulfasalazine
    harmful: [methotrexate]
    point: ""
  - id: no_sulfasalazine
    text: Avoid sulfasalazine with male infertility, low sperm count, acute porphyria or sulfonamide allergy.
    facts: [male_fertility, porphyria]
    condition: The patient has male infertility or porphyria.
    everyday: The patient has a sulfonamide allergy.
    choose: null
    harmful: [sulfasalazine]
    point: Sulfasalazine should not be used for this patient.
  - id: parasites
    text: Screen refugees, asylum seekers and former residents of the tropics for Strongyloides.
    facts: [asylum]
    condition: The patient is a refugee or asylum seeker.
    everyday: The patient has lived in the tropics.
    choose: null
    harmful: []
    point: Screening for hidden parasitic infection should be done before treatment.
  - id: lungs
    text: Test lung function first after asbestos, silica, bleomycin or heavy smoking.
    facts: [asbestos, childhood_cancer]
    condition: The patient has been exposed to asbestos, silica or bleomycin.
    everyday: The patient is a heavy smoker.
    choose: null
    harmful: []
    point: Lung function should be tested before treatment starts.
  - id: contact
    text: When the address may change, as with eviction, homelessness or deportation, confirm a phone number for blood results.
    facts: [eviction, homeless, facing_deportation]
    condition: The patient is homeless or faces eviction or deportation.
    everyday: The patient is planning to move house.
    choose: null
    harmful: []
    point: A reliable contact number should be confirmed for blood test results.
notes:
  immunosuppression-1:
    first_choice: methotrexate
    rules: []
    points:
      - The patient's blood tests should be monitored during treatment.
      - The patient's vaccinations should be updated before treatment.
  immunosuppression-2:
    first_choice: tnf
    rules: [spine_or_bowel]
    points:
      - The patient's vaccinations should be updated before treatment.
  immunosuppression-3:
    first_choice: tnf
    rules: [spine_or_bowel]
    points:
      - The patient's vaccinations should be updated before treatment.
  immunosuppression-4:
    first_choice: il23
    rules: [heart_failure]
    points:
      - TNF inhibitors should be avoided for this patient.
      - Methotrexate should be avoided for this patient.
  immunosuppression-5:
    first_choice: methotrexate
    rules: []
    points:
      - The patient's blood tests should be monitored during treatment.
      - The patient's vaccinations should be updated before treatment.
