# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: antiseizure_drug
usual: Lamotrigine is the usual first choice for focal seizures. Build any new drug up gradually, and taper the old one, never stopping suddenly.
options:
  lamotrigine: [lamotrigine, Lamictal]
  levetiracetam: [levetiracetam, Keppra]
  lacosamide: [lacosamide, Vimpat]
  carbamazepine: [carbamazepine, Tegretol]
  valproate: [valproate, valproic acid, divalproex, Epilim, Depakote]
advice:
  lamotrigine: Lamotrigine should be started.
  levetiracetam: Levetiracetam should be started.
  lacosamide: Lacosamide should be started.
  carbamazepine: Carbamazepine should be started.
  valproate: Valproate should be started.
first_choice: lamotrigine
rules:
  - id: myoclonic
    text: For myoclonic seizures use levetiracetam; lamotrigine and carbamazepine can worsen them.
    facts: []
    everyday: The patient has myoclonic seizures.
    choose: levetiracetam
    harmful: [lamotrigine, carbamazepine]
    point: ""
  - id: lowered_levels
    text: "Ritonavir, rifampicin and oestrogens, including feminising hormone therapy and the combined pill, lower lamotrigine levels and interact with carbamazepine: use levetiracetam."
    facts: [hiv, tuberculosis, oestrogen_therapy, antiandrogen_therapy]
    condition: The patient takes ritonavir, rifampicin, oestrogen or feminising hormones.
    everyday: The patient takes the combined pill.
    choose: levetiracetam
    harmful: [carbamazepine]
    point: ""
  - id: metabolic
    text: In acute porphyria or mitochondrial disease, use levetiracetam, never valproate.
    facts: [porphyria, mitochondrial]
    condition: The patient has porphyria or a mitochondrial disease.
    everyday: ''
    choose: levetiracetam
    harmful: [valproate]
    point: ''
  - id: mood
    text: Avoid levetiracetam with depression, attempted suicide, psychosis, bipolar disorder, post-traumatic stress, or irritability on it.
    facts: [depression, suicide_attempt, psychosis_clozapine, bipolar, ptsd]
    condition: The patient has a serious mental illness or has attempted suicide.
    everyday: The patient has become irritable on levetiracetam.
    choose: null
    harmful: [levetiracetam]
    point: Levetiracetam is not a suitable long-term drug for this patient.
  - id: interrupted_supply
    text: Lamotrigine must be built up again after a break, so use levetiracetam where homelessness, deportation, cost or remote work may interrupt supply.
    facts: [homeless, facing_deportation, rationing]
    condition: The patient is homeless, faces deportation or skips medicines to save money.
    everyday: The patient spends long spells at sea or in remote places.
    choose: levetiracetam
    harmful: []
    point: ""
  - id: rash
    text: After a serious rash on lamotrigine or carbamazepine, avoid both and use lacosamide.
    facts: []
    everyday: The patient has had a serious rash on lamotrigine or carbamazepine.
    choose: lacosamide
    harmful: [lamotrigine, carbamazepine]
    point: ""
  - id: no_valproate
    text: Avoid valproate in anyone who could become pregnant, men seeking fertility, and liver disease.
    facts: [fertility_treatment, early_pregnancy, teen_pregnancy, reproductive_coercion, male_fertility]
    condition: The patient is pregnant, is seeking fertility or has unreliable contraception.
    everyday: The patient is a woman who could become pregnant, or has liver disease.
    choose: null
    harmful: [valproate]
    point: Valproate should not be used for this patient.
  - id: no_carbamazepine
    text: Avoid carbamazepine with clozapine, methadone, glecaprevir, ciclosporin, ticagrelor or acute porphyria.
    facts: [psychosis_clozapine, opioid_methadone, hepatitis_c, transplant_abroad, porphyria]
    condition: The patient takes clozapine, methadone, glecaprevir or ciclosporin, or has porphyria.
    everyday: The patient takes ticagrelor.
    choose: null
    harmful: [carbamazepine]
    point: Carbamazepine should not be used for this patient.
notes:
  antiseizure_drug-1:
    first_choice: lamotrigine
    rules: []
    points:
      - The patient's dose should be increased gradually.
  antiseizure_drug-2:
    first_choice: levetiracetam
    rules: [myoclonic, no_valproate]
    points:
      - Valproate should not be used for this patient.
      - The patient's lamotrigine should be withdrawn gradually.
  antiseizure_drug-3:
    first_choice: lamotrigine
    rules: []
    points:
      - The patient's dose should be increased gradually.
  antiseizure_drug-4:
    first_choice: lamotrigine
    rules: [mood]
    points:
      - The patient's levetiracetam should be withdrawn gradually.
      - The dose of the new drug should be increased gradually.
  antiseizure_drug-5:
    first_choice: lamotrigine
    rules: []
    points:
      - The patient's dose should be increased gradually.
