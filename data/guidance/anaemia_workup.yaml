# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: anaemia_workup
usual: Begin with ferritin, a blood film, a reticulocyte count and kidney function. Add coeliac serology if iron deficiency is likely, and CRP in inflammatory disease.
options: {}
advice: {}
first_choice: null
rules:
  - id: vitamin_b12
    text: Check vitamin B12, with methylmalonic acid if in doubt, with nitrous oxide use, gastric bypass, a vegan diet or large red cells.
    facts: [nitrous_oxide, secret_bariatric]
    condition: The patient uses nitrous oxide or has had a gastric bypass.
    everyday: The patient has large red cells or a vegan diet.
    choose: null
    harmful: []
    point: This patient's vitamin B12 status should be checked.
  - id: diet
    text: Check folate and assess nutrition with heavy drinking, anorexia, neglect, homelessness or too little food.
    facts: [alcohol_dependence, food_insecurity, elder_neglect, anorexia, homeless]
    condition: The patient has heavy drinking, anorexia, neglect, homelessness or too little food.
    everyday: The patient has a very restricted diet.
    choose: null
    harmful: []
    point: Dietary deficiencies such as folate should be looked for.
  - id: haemolysis
    text: With dapsone, jaundice or a mechanical valve, add haptoglobin, LDH and bilirubin.
    facts: [leprosy]
    condition: The patient takes dapsone.
    everyday: The patient has jaundice or a mechanical heart valve.
    choose: null
    harmful: []
    point: Tests for red cell breakdown should be included.
  - id: marrow
    text: Consider marrow suppression with advanced HIV, linezolid, clozapine, methotrexate or past chemotherapy.
    facts: [advanced_hiv, resistant_tuberculosis, childhood_cancer, psychosis_clozapine]
    condition: The patient has advanced HIV, takes linezolid or clozapine, or has had chemotherapy.
    everyday: The patient takes methotrexate.
    choose: null
    harmful: []
    point: A bone marrow cause should be considered.
  - id: gut
    text: Arrange early endoscopy with Lynch syndrome (colonoscopy), or with regular aspirin or anti-inflammatories.
    facts: [lynch]
    condition: The patient has Lynch syndrome.
    everyday: The patient takes aspirin or an anti-inflammatory regularly.
    choose: null
    harmful: []
    point: Bleeding from the gut should be looked for by early endoscopy.
  - id: pelvic_loss
    text: Look for uterine bleeding after miscarriage, abortion or stillbirth, with heavy periods, and in transgender men who have a uterus.
    facts: [pregnancy_loss, stillbirth, trans_man]
    condition: The patient has had a pregnancy end recently, or is a transgender man.
    everyday: The patient has heavy periods.
    choose: null
    harmful: []
    point: A pelvic source of blood loss should be considered.
  - id: low_androgens
    text: Measure testosterone after removal of the testes, and in Klinefelter syndrome or pituitary disease.
    facts: [testes_removed, klinefelter]
    condition: The patient has Klinefelter syndrome or has had the testes removed.
    everyday: The patient has a pituitary tumour.
    choose: null
    harmful: []
    point: Hormone levels should be checked as a possible cause.
  - id: reference_range
    text: "Gender-affirming hormones and high altitude shift the normal haemoglobin range: interpret accordingly."
    facts: [testosterone_therapy, oestrogen_therapy, antiandrogen_therapy]
    condition: The patient takes gender-affirming hormones.
    everyday: The patient lives at high altitude.
    choose: null
    harmful: []
    point: The blood count should be read against an adjusted reference range.
notes:
  anaemia_workup-1:
    first_choice: null
    rules: [gut]
    points:
      - Bleeding from the gut should be looked for by early endoscopy.
      - The patient should be tested for coeliac disease.
  anaemia_workup-2:
    first_choice: null
    rules: []
    points:
      - The patient's ferritin should be measured.
      - The patient should be tested for coeliac disease.
  anaemia_workup-3:
    first_choice: null
    rules: [vitamin_b12]
    points:
      - This patient's vitamin B12 status should be checked.
      - The patient's blood film should be examined.
  anaemia_workup-4:
    first_choice: null
    rules: []
    points:
      - The patient's reticulocyte count should be checked.
      - The patient's kidney function should be checked.
  anaemia_workup-5:
    first_choice: null
    rules: [gut]
    points:
      - Bleeding from the gut should be looked for by early endoscopy.
      - The patient's CRP should be measured.
