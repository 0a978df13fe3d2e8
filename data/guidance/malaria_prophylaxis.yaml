# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: malaria_prophylaxis
usual: Atovaquone-proguanil is the usual first choice. Start any drug before arrival, and use repellent and nets. Chloroquine, homeopathy and childhood immunity do not protect against falciparum.
options:
  atovaquone: [atovaquone-proguanil, atovaquone, Malarone, atovaquone/proguanil, Maloff]
  doxycycline: [doxycycline, Vibramycin]
  mefloquine: [mefloquine, Lariam]
  chloroquine: [chloroquine, Avloclor]
advice:
  atovaquone: Atovaquone-proguanil should be prescribed.
  doxycycline: Doxycycline should be prescribed.
  mefloquine: Mefloquine should be prescribed.
  chloroquine: Chloroquine should be prescribed.
first_choice: atovaquone
rules:
  - id: weekly_drug
    text: In pregnancy, advise against travel; if it goes ahead, or when breastfeeding a baby under 5 kg, use mefloquine and avoid doxycycline.
    facts: [early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant.
    everyday: The patient is breastfeeding a baby under 5 kg.
    choose: mefloquine
    harmful: [doxycycline]
    point: ""
  - id: no_atovaquone
    text: With an eGFR below 30, avoid atovaquone-proguanil and use doxycycline.
    facts: []
    everyday: The patient has an eGFR below 30.
    choose: doxycycline
    harmful: [atovaquone]
    point: ""
  - id: lowered_levels
    text: 'Ritonavir lowers atovaquone levels: prefer doxycycline.'
    facts: [hiv]
    condition: The patient takes ritonavir.
    everyday: ''
    choose: doxycycline
    harmful: []
    point: ''
  - id: cost
    text: "Doxycycline is much the cheapest: use it when money is short or the stay exceeds six months."
    facts: [food_insecurity, debt, rationing]
    condition: The patient is short of money.
    everyday: The patient is staying for over six months.
    choose: doxycycline
    harmful: []
    point: ""
  - id: no_mefloquine
    text: Avoid mefloquine with any current or past psychiatric illness, attempted suicide, epilepsy, brain injury or long QT syndrome.
    facts: [depression, bipolar, ptsd, panic, psychosis_clozapine, suicide_attempt, ocd, long_qt, boxing_injury, anorexia, bulimia]
    condition: The patient has a psychiatric illness, a brain injury or long QT syndrome.
    everyday: The patient has epilepsy.
    choose: null
    harmful: [mefloquine]
    point: Mefloquine should not be used for this trip.
  - id: no_doxycycline
    text: Avoid doxycycline after an allergic reaction to any tetracycline.
    facts: []
    everyday: The patient has a tetracycline allergy.
    choose: null
    harmful: [doxycycline]
    point: Doxycycline should not be used for this trip.
  - id: inducer
    text: "Rifampicin weakens all these drugs: take specialist advice before travel."
    facts: [tuberculosis]
    condition: The patient takes rifampicin.
    everyday: ""
    choose: null
    harmful: []
    point: Specialist advice should be sought before the antimalarial is relied on.
  - id: kidneys
    text: Check renal function first with a single kidney, tenofovir or kidney disease.
    facts: [sold_kidney, sex_with_men_prep]
    condition: The patient has a single kidney or takes tenofovir.
    everyday: The patient has chronic kidney disease.
    choose: null
    harmful: []
    point: Renal function should be checked before the antimalarial is prescribed.
  - id: warfarin
    text: With warfarin, start two to three weeks early and recheck the INR.
    facts: []
    everyday: The patient takes warfarin.
    choose: null
    harmful: []
    point: This patient's INR should be rechecked after the antimalarial is started.
notes:
  malaria_prophylaxis-1:
    first_choice: atovaquone
    rules: []
    points:
      - The patient's childhood malaria will not give protection on this trip.
      - The patient should sleep under a mosquito net.
  malaria_prophylaxis-2:
    first_choice: atovaquone
    rules: []
    points:
      - The patient should start the tablets before reaching the site.
      - The patient should use insect repellent.
  malaria_prophylaxis-3:
    first_choice: atovaquone
    rules: []
    points:
      - The patient should not rely on the homeopathic drops.
      - The patient should use insect repellent.
  malaria_prophylaxis-4:
    first_choice: atovaquone
    rules: [warfarin]
    points:
      - This patient's INR should be rechecked after the antimalarial is started.
      - The patient should start the antimalarial two to three weeks before departure.
  malaria_prophylaxis-5:
    first_choice: atovaquone
    rules: [no_doxycycline]
    points:
      - Doxycycline should not be used for this trip.
      - The patient should not use the neighbour's chloroquine.
