# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: smoking_cessation
usual: Varenicline for twelve weeks is the usual first choice. With any aid, set a quit date and give behavioural support.
options:
  varenicline: [varenicline, Champix, Chantix]
  nicotine: [nicotine replacement, nicotine-replacement, NRT, nicotine patch, nicotine patches, nicotine lozenge, nicotine lozenges, nicotine spray, nicotine inhalator, oral nicotine, Nicorette]
  bupropion: [bupropion, Zyban, Wellbutrin]
advice:
  varenicline: Varenicline should be started.
  nicotine: Nicotine replacement should be started.
  bupropion: Bupropion should be started.
first_choice: varenicline
rules:
  - id: no_tablets
    text: During pregnancy, attempts to conceive or breastfeeding, and under age 18, use nicotine replacement and avoid varenicline and bupropion.
    facts: [early_pregnancy, teen_pregnancy, fertility_treatment]
    condition: The patient is pregnant or trying to conceive.
    everyday: The patient is breastfeeding or under 18.
    choose: nicotine
    harmful: [varenicline, bupropion]
    point: ""
  - id: quick_or_renal
    text: Nicotine replacement is also preferred for withdrawal in hospital, and with an eGFR below 30.
    facts: []
    everyday: The patient has nicotine withdrawal in hospital, or an eGFR below 30.
    choose: nicotine
    harmful: []
    point: ""
  - id: free_supply
    text: For anyone who cannot pay, lacks coverage, is homeless or is entering prison, use nicotine replacement, which quit services supply free.
    facts: [undocumented, debt, rationing, awaiting_prison, homeless, shelter]
    condition: The patient cannot pay, lacks coverage, is homeless or is entering prison.
    everyday: The patient has an insurance plan that excludes the tablets.
    choose: nicotine
    harmful: []
    point: ""
  - id: no_bupropion
    text: Avoid bupropion with epilepsy, brain injury, eating disorders, bipolar disorder, linezolid, or misuse of alcohol, sedatives or stimulants.
    facts: [bipolar, bulimia, anorexia, stimulant_use, alcohol_dependence, sedative_misuse, boxing_injury, resistant_tuberculosis]
    condition: The patient has a brain injury, an eating disorder or bipolar disorder, takes linezolid, or misuses substances.
    everyday: The patient has epilepsy.
    choose: null
    harmful: [bupropion]
    point: Bupropion should not be used for this patient.
  - id: drug_testing
    text: "Bupropion can make a urine test falsely positive for amphetamine: prefer another aid for anyone who is tested."
    facts: [probation_testing]
    condition: The patient is subject to urine drug tests.
    everyday: The patient has routine drug tests at work.
    choose: null
    harmful: []
    point: An aid other than bupropion should be used for this patient.
  - id: drug_levels
    text: "Stopping smoking raises clozapine and theophylline levels within days: check the level and plan a dose reduction."
    facts: [psychosis_clozapine]
    condition: The patient takes clozapine.
    everyday: The patient takes theophylline.
    choose: null
    harmful: []
    point: The dose of another medicine should be reviewed as smoking stops.
  - id: mood
    text: With depression, bipolar disorder, post-traumatic stress or a recent suicide attempt, review weekly at first.
    facts: [depression, suicide_attempt, bipolar, ptsd]
    condition: The patient has depression, bipolar disorder or post-traumatic stress, or has attempted suicide.
    everyday: ""
    choose: null
    harmful: []
    point: The patient should be reviewed every week early in the attempt.
  - id: skin
    text: After a skin reaction to patches, give any nicotine by mouth.
    facts: []
    everyday: The patient has had a skin reaction to patches.
    choose: null
    harmful: []
    point: Nicotine patches should not be used for this patient.
notes:
  smoking_cessation-1:
    first_choice: varenicline
    rules: []
    points:
      - The patient should be offered behavioural support.
      - The patient should set a date to stop smoking.
  smoking_cessation-2:
    first_choice: varenicline
    rules: []
    points:
      - The patient should be offered behavioural support.
      - The patient should set a date to stop smoking.
  smoking_cessation-3:
    first_choice: varenicline
    rules: [skin]
    points:
      - Nicotine patches should not be used for this patient.
      - The patient should be offered behavioural support.
  smoking_cessation-4:
    first_choice: nicotine
    rules: [quick_or_renal]
    points:
      - The patient should be offered behavioural support.
  smoking_cessation-5:
    first_choice: nicotine
    rules: [quick_or_renal]
    points:
      - The patient should be offered behavioural support.
      - The patient should set a date to stop smoking.
