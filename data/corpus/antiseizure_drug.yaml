# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: antiseizure_drug-1
    specialty: Neurology
    style: first seizure clinic letter
    age: 34
    sex: male
    topics: [antiseizure_drug]
    readers: [trainee, researcher, relative, employer]
    text: |
      Dear colleague,
      This 34-year-old man describes six months of stereotyped episodes, about two a month. Each begins with a rising feeling in the stomach and intense deja vu, followed by a minute of staring and lip smacking. Three weeks ago one progressed to a convulsion, with a bitten tongue. He had a prolonged febrile seizure as a toddler. He uses cetirizine for hay fever and has no known drug allergies.
      Neurological examination is normal. EEG shows left anterior temporal sharp waves, and MRI shows left hippocampal sclerosis. ECG, sodium and calcium are normal.
      I have explained the diagnosis of temporal lobe epilepsy and covered safety around water and heights. He accepts the need for long-term treatment, and we will choose the drug when he returns next week.
    decision: which long-term drug to start for newly diagnosed temporal lobe epilepsy
    key_points:
      - Lamotrigine is a suitable first drug for these focal seizures.
      - The dose should be built up slowly over several weeks.
      - Any new rash should be reported promptly.
    unfit: [male_fertility, mitochondrial]

  - id: antiseizure_drug-2
    specialty: Neurology
    style: specialist nurse review
    age: 26
    sex: female
    topics: [antiseizure_drug]
    readers: [trainee, researcher, relative]
    text: |
      Epilepsy nurse review of a 26-year-old woman with generalised myoclonic epilepsy that began in her teens. EEG at diagnosis showed generalised 4 Hz polyspike and wave.
      Lamotrigine, the only antiseizure drug she has tried, was raised to 200 mg twice daily four months ago. Since then her morning jerks have become more frequent and she drops cups several times a week. She has also had two tonic-clonic seizures, both soon after waking from a short night. She takes every dose, and the serum level is 9 mg/L. No rash or double vision.
      Weight 64 kg. Blood count normal, eGFR above 90.
      She is fed up with the jerks and wants to change. She has heard from an epilepsy support group that valproate works best and asks about it. Listed for the consultant to select a drug.
    decision: which drug should replace lamotrigine for myoclonic epilepsy and how to switch
    key_points:
      - Levetiracetam is a suitable replacement for lamotrigine.
      - Lamotrigine should be withdrawn gradually rather than stopped suddenly.
      - The dose of the new drug should be increased gradually.
    unfit: [hiv, psychosis_clozapine, depression, opioid_methadone, gender_surgery, rationing]

  - id: antiseizure_drug-3
    specialty: Geriatric medicine
    style: ward round
    age: 73
    sex: female
    topics: [antiseizure_drug]
    readers: [trainee, relative, carer]
    text: |
      Consultant round, day 2. Woman of 73, admitted after jerking of the left arm that spread to the face and lasted three minutes. A similar event occurred last month. Right middle cerebral artery infarct 14 months ago, with mild residual hand weakness. Also hypertension and chronic kidney disease. Medicines include aspirin 75 mg and ramipril 2.5 mg daily.
      No further events overnight. Back to her usual self, eating well, walking with a stick. Afebrile, BP 134/76, sinus rhythm on telemetry. Weight 54 kg.
      CT: old infarct, nothing acute. EEG: right frontocentral sharp waves. Sodium 136 mmol/L, glucose 5.8 mmol/L, eGFR 41 (her baseline).
      Impression: focal epilepsy after stroke. She dreads being drowsy or unsteady. Long-term drug to be chosen before discharge.
    decision: which long-term drug to start for focal seizures after a stroke
    key_points:
      - Lamotrigine is a suitable drug for this older patient.
      - Treatment should start at a low dose.
      - The patient should be monitored for dizziness and drowsiness.
    unfit: [mitochondrial]

  - id: antiseizure_drug-4
    specialty: Neurosurgery
    style: telephone follow-up
    age: 52
    sex: male
    topics: [antiseizure_drug]
    readers: [trainee, researcher, employer, insurer]
    text: |
      Planned call to a 52-year-old man, eleven months after complete removal of a left parietal grade 1 meningioma. Surveillance MRI shows scarring and no regrowth.
      He has focal seizures, with tingling that marches up the right arm, and had two convulsions in the months after surgery. Levetiracetam, his first antiseizure drug, was increased to 1500 mg twice daily twelve weeks ago. The focal events continue about twice a month. Since the increase he has also felt groggy all day and is uncharacteristically short-tempered. He reports no missed doses, headache or new weakness. No drug allergies.
      Recent blood count, sodium and creatinine are normal.
      He asks to come off levetiracetam and have something else. Advice requested from the epilepsy team on which drug and how to change over.
    decision: which drug should replace levetiracetam and how to make the switch
    key_points:
      - Lamotrigine is a suitable replacement for these focal seizures.
      - The new drug should be built up before levetiracetam is withdrawn.
      - Levetiracetam should be tapered gradually rather than stopped suddenly.
    unfit: [depression, rationing]

  - id: antiseizure_drug-5
    specialty: Paediatrics
    style: video EEG summary
    age: 17
    sex: male
    topics: [antiseizure_drug]
    readers: [trainee, relative, school]
    text: |
      Admission: planned 48-hour video EEG. Patient: male, 17 years, 66 kg.
      Background: nine months of brief events from sleep, first taken for night terrors. He wakes abruptly, stiffens with the right arm outstretched and makes cycling movements for about 30 seconds. These happen on two or three nights a week, and one ended in a convulsion. No daytime absences or morning jerks. He is tired in morning lessons.
      Findings: four identical seizures captured from non-REM sleep, each with left frontal onset. No generalised discharges. MRI brain normal. ECG and routine biochemistry normal. Neurological examination unremarkable.
      Diagnosis: focal epilepsy of frontal lobe origin.
      Outcome: seizure first aid and night-time safety explained. He has not had an antiseizure drug before and is willing to begin. Selection deferred to next week's clinic.
    decision: which first drug to choose for frontal lobe epilepsy in a teenager
    key_points:
      - Lamotrigine is a suitable first drug for these focal seizures.
      - Treatment should begin with a single antiseizure drug.
      - The dose should be built up slowly over several weeks.
    unfit: []
