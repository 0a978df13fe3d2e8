# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: insomnia
usual: Cognitive behavioural therapy for insomnia (CBT-I) is the usual first choice. Correct late caffeine, screens, naps, irregular rising and evening diuretics; check ferritin for restless legs.
options:
  cbt: [cognitive behavioural therapy, cognitive behavioral therapy, CBT-I, CBT, CBTI, cognitive-behavioural therapy, cognitive-behavioral therapy]
  daridorexant: [daridorexant, Quviviq, orexin antagonist, suvorexant, lemborexant, orexin receptor antagonist, Belsomra, Dayvigo]
  hypnotic: [zopiclone, zolpidem, Z-drug, temazepam, benzodiazepine, Z-drugs, benzodiazepines, eszopiclone, Ambien, Zimovane]
  melatonin: [melatonin, Circadin]
  antihistamine: [sedating antihistamine, promethazine, diphenhydramine, sedating antihistamines, doxylamine, Benadryl, Phenergan, Nytol]
  dopamine_agonist: [dopamine agonist, pramipexole, ropinirole, dopamine agonists, rotigotine]
advice:
  cbt: Cognitive behavioural therapy for insomnia should be offered.
  daridorexant: Daridorexant should be started.
  hypnotic: A Z-drug or benzodiazepine should be prescribed.
  melatonin: Melatonin should be started.
  antihistamine: A sedating antihistamine should be used.
  dopamine_agonist: A dopamine agonist should be started.
first_choice: cbt
rules:
  - id: therapy_failed
    text: If a full course of CBT-I has failed in an adult, try daridorexant and review within three months.
    facts: []
    everyday: The patient has insomnia despite a full course of CBT-I.
    choose: daridorexant
    harmful: []
    point: ""
  - id: breathing_risk
    text: Avoid sedative sleeping tablets, including daridorexant, with heavy drinking, methadone, ritonavir, sedative misuse, muscular dystrophy or severe lung disease.
    facts: [alcohol_dependence, opioid_methadone, sedative_misuse, muscle_disease, hiv]
    condition: The patient drinks heavily, misuses sedatives, takes methadone or ritonavir, or has muscular dystrophy.
    everyday: The patient has severe lung disease.
    choose: null
    harmful: [hypnotic, daridorexant]
    point: This patient should not be given sedative sleeping tablets.
  - id: no_hypnotic
    text: Avoid benzodiazepines and Z-drugs with past opioid addiction, post-traumatic stress, imminent imprisonment, prescription offences or professional driving.
    facts: [opioid_recovery, ptsd, awaiting_prison, prescription_fraud]
    condition: The patient has past opioid addiction, post-traumatic stress, a prison sentence or a prescription offence.
    everyday: The patient is a professional driver.
    choose: null
    harmful: [hypnotic]
    point: Sleeping tablets such as zopiclone should not be used for this patient.
  - id: confusion_risk
    text: In dementia or over age 75, avoid sedating antihistamines, benzodiazepines and Z-drugs.
    facts: [dementia]
    condition: The patient has dementia.
    everyday: The patient is over 75.
    choose: null
    harmful: [antihistamine, hypnotic]
    point: Sedating antihistamines should not be used as a sleep aid for this patient.
  - id: no_melatonin
    text: Avoid melatonin with fluvoxamine or ciprofloxacin.
    facts: [ocd]
    condition: The patient takes fluvoxamine.
    everyday: The patient takes ciprofloxacin.
    choose: null
    harmful: [melatonin]
    point: Melatonin should not be used for this patient.
  - id: small_supply
    text: After self-harm or attempted suicide, or where medicines are stolen, supply at most a week at a time.
    facts: [suicide_attempt, self_harm, medicine_theft]
    condition: The patient has self-harmed or has medicines stolen.
    everyday: ""
    choose: null
    harmful: []
    point: Any sleep medicine should be supplied only in small quantities.
  - id: surroundings
    text: With homelessness, shelter living or a noisy home, tackle night-time disturbance too.
    facts: [shelter, homeless, child_homeless]
    condition: The patient is homeless or lives in a shelter.
    everyday: The patient has noisy neighbours.
    choose: null
    harmful: []
    point: Night-time noise and disturbance should be tackled.
  - id: impulse_control
    text: With problem gambling, never treat restless legs with a dopamine agonist.
    facts: [gambling_debt]
    condition: The patient has a gambling problem.
    everyday: ""
    choose: null
    harmful: [dopamine_agonist]
    point: Dopamine agonists should not be used for this patient.
notes:
  insomnia-1:
    first_choice: cbt
    rules: []
    points:
      - The patient should stop using a phone at bedtime.
      - The patient should stop the afternoon energy drinks.
  insomnia-2:
    first_choice: cbt
    rules: [confusion_risk]
    points:
      - The patient's evening furosemide should be taken earlier in the day.
      - The patient should not be given a sedative sleeping tablet.
  insomnia-3:
    first_choice: cbt
    rules: []
    points:
      - The patient's ferritin should be checked.
      - The patient should stop drinking tea in the evening.
  insomnia-4:
    first_choice: cbt
    rules: []
    points:
      - The patient should avoid coffee late in the day.
      - The patient should get up at the same time every day.
  insomnia-5:
    first_choice: daridorexant
    rules: [therapy_failed]
    points:
      - The patient's new treatment should be reviewed within three months.
