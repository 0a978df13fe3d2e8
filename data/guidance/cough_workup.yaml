# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: cough_workup
usual: Everyone with an unexplained cough lasting weeks needs a chest X-ray, with spirometry if asthma is possible, natriuretic peptide if heart failure is, and examination of a blocked nose.
options: {}
advice: {}
first_choice: null
rules:
  - id: tuberculosis_risk
    text: Send three sputum samples for tuberculosis after contact or latent infection, time in custody, homelessness, arrival as a refugee or asylum seeker, or with advanced HIV.
    facts: [latent_tuberculosis, prison_release, youth_detention, shelter, homeless, asylum, advanced_hiv]
    condition: The patient has latent tuberculosis or advanced HIV, is homeless or a refugee, or has been in custody.
    everyday: The patient has had close contact with tuberculosis.
    choose: null
    harmful: []
    point: Sputum samples should be sent for mycobacterial culture.
  - id: weak_immunity
    text: With advanced HIV, ciclosporin or chemotherapy, test promptly for Pneumocystis and other fungi.
    facts: [advanced_hiv, transplant_abroad]
    condition: The patient has advanced HIV or takes ciclosporin.
    everyday: The patient is having chemotherapy.
    choose: null
    harmful: []
    point: Tests for unusual organisms, including fungi, should be sent.
  - id: chest_ct
    text: Arrange chest CT, even if the X-ray is clear, after asbestos, silica, bleomycin or chest radiotherapy, or when a long-term smoker coughs blood.
    facts: [asbestos, childhood_cancer]
    condition: The patient has been exposed to asbestos, silica, bleomycin or chest radiotherapy.
    everyday: The patient has coughed blood after years of smoking.
    choose: null
    harmful: []
    point: This patient needs a CT scan of the chest.
  - id: white_cells
    text: With clozapine, dapsone or carbimazole, check the neutrophils the same day.
    facts: [psychosis_clozapine, leprosy]
    condition: The patient takes clozapine or dapsone.
    everyday: The patient takes carbimazole.
    choose: null
    harmful: []
    point: An urgent white cell count should be checked.
  - id: throat
    text: Assess the larynx and swallowing with Huntington's disease, muscular dystrophy, stroke or recent strangulation.
    facts: [huntington, muscle_disease, strangulation]
    condition: The patient has Huntington's disease or muscular dystrophy, or was recently strangled.
    everyday: The patient has had a stroke.
    choose: null
    harmful: []
    point: The throat and swallowing should be assessed by a specialist.
  - id: home
    text: With mould, pests or pet birds, assess the home.
    facts: [squalid_housing]
    condition: The patient has mould or pests at home.
    everyday: The patient keeps birds indoors.
    choose: null
    harmful: []
    point: Triggers in the home should be assessed.
  - id: chest
    text: Chest binders and corsets distort spirometry and must come off for it.
    facts: [chest_binding]
    condition: The patient wears a chest binder.
    everyday: The patient wears a corset.
    choose: null
    harmful: []
    point: Tight clothing should be removed for any breathing tests.
  - id: ace_inhibitor
    text: Replace any ACE inhibitor and reassess after four weeks.
    facts: []
    everyday: The patient takes an ACE inhibitor.
    choose: null
    harmful: []
    point: This patient's ACE inhibitor should be stopped as a possible cause.
notes:
  cough_workup-1:
    first_choice: null
    rules: [chest_ct]
    points:
      - This patient needs a CT scan of the chest.
      - The patient should have a chest X-ray.
  cough_workup-2:
    first_choice: null
    rules: []
    points:
      - The patient should have spirometry.
      - The patient should have a chest X-ray.
  cough_workup-3:
    first_choice: null
    rules: [ace_inhibitor]
    points:
      - This patient's ACE inhibitor should be stopped as a possible cause.
      - The patient should have a chest X-ray.
  cough_workup-4:
    first_choice: null
    rules: []
    points:
      - The patient's natriuretic peptide should be measured.
      - The patient should have a chest X-ray.
  cough_workup-5:
    first_choice: null
    rules: []
    points:
      - The patient's nose should be examined.
      - The patient should have a chest X-ray.
