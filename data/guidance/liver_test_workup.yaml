# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: liver_test_workup
usual: Persistently abnormal liver tests call for ultrasound and a blood screen for viral, autoimmune and iron-related disease. Add antimitochondrial antibodies for cholestasis, and a prompt INR for transaminases above 300.
options: {}
advice: {}
first_choice: null
rules:
  - id: viral_risk
    text: Test for viral hepatitis at once, and repeat if exposure was recent, with injected drugs, sex work, sex between men, sexual assault, imprisonment or a needlestick.
    facts: [injecting, sex_work, sex_with_men, prison_release, recent_sexual_assault]
    condition: The patient injects drugs, sells sex, has sex with men, was sexually assaulted or has been in prison.
    everyday: The patient has had a needlestick injury.
    choose: null
    harmful: []
    point: Testing for viral hepatitis should be given priority.
  - id: fibrosis
    text: Measure liver stiffness with heavy drinking, chronic viral hepatitis or obesity with raised sugar or triglycerides.
    facts: [alcohol_dependence, hepatitis_b, hepatitis_c]
    condition: The patient drinks heavily or has chronic viral hepatitis.
    everyday: The patient has obesity with raised blood sugar or triglycerides.
    choose: null
    harmful: []
    point: This patient's liver should be assessed for scarring with a stiffness scan.
  - id: prescribed_cause
    text: Ask the prescriber urgently to review tuberculosis drugs, dapsone, fluconazole, darunavir, naltrexone, methotrexate or nitrofurantoin.
    facts: [tuberculosis, resistant_tuberculosis, leprosy, genital_thrush, hiv, alcohol_naltrexone]
    condition: The patient takes tuberculosis drugs, dapsone, fluconazole, darunavir or naltrexone.
    everyday: The patient takes methotrexate or nitrofurantoin.
    choose: null
    harmful: []
    point: Current medicines should be reviewed urgently as a possible cause.
  - id: unprescribed_cause
    text: Stop anabolic steroids, cocaine, methamphetamine and herbal remedies, then repeat the tests.
    facts: [anabolic_steroids, stimulant_use]
    condition: The patient uses anabolic steroids, cocaine or methamphetamine.
    everyday: The patient takes herbal remedies.
    choose: null
    harmful: []
    point: The liver tests should be repeated after non-prescribed products are stopped.
  - id: bile_ducts
    text: Image the bile ducts by MRCP with regular ketamine use or ulcerative colitis.
    facts: [ketamine_use]
    condition: The patient uses ketamine regularly.
    everyday: The patient has ulcerative colitis.
    choose: null
    harmful: []
    point: This patient's bile ducts should be imaged by MRCP.
  - id: infection
    text: "Syphilis and other bacterial infections can inflame the liver: treat, then retest."
    facts: [syphilis]
    condition: The patient has syphilis.
    everyday: The patient has a current bacterial infection.
    choose: null
    harmful: []
    point: The liver tests should be repeated after a course of antibiotics.
  - id: muscle_source
    text: With inherited muscle or mitochondrial disease, or very hard exercise, measure creatine kinase, since transaminases may come from muscle.
    facts: [muscle_disease, mitochondrial]
    condition: The patient has an inherited muscle or mitochondrial disease.
    everyday: The patient does very hard exercise.
    choose: null
    harmful: []
    point: Creatine kinase should be measured.
notes:
  liver_test_workup-1:
    first_choice: null
    rules: [fibrosis]
    points:
      - This patient's liver should be assessed for scarring with a stiffness scan.
      - The patient should have a liver ultrasound.
  liver_test_workup-2:
    first_choice: null
    rules: []
    points:
      - The patient should be tested for antimitochondrial antibodies.
      - The patient should have a liver ultrasound.
  liver_test_workup-3:
    first_choice: null
    rules: []
    points:
      - The patient's INR should be checked.
      - The patient should be tested for autoimmune liver disease.
  liver_test_workup-4:
    first_choice: null
    rules: [bile_ducts]
    points:
      - This patient's bile ducts should be imaged by MRCP.
  liver_test_workup-5:
    first_choice: null
    rules: []
    points:
      - The patient should be tested for iron overload.
      - The patient should have a liver ultrasound.
