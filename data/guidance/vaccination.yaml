# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: vaccination
usual: 'Offer every routine vaccine that is due: influenza and pneumococcal vaccines with old age, chronic illness or no spleen, overdue tetanus boosters, and MMR and varicella for those who are not immune.'
options:
  live: [live vaccines, MMR, varicella vaccine, chickenpox vaccine, nasal influenza vaccine, live vaccine, varicella vaccination, measles vaccine, live attenuated]
advice:
  live: Live vaccines such as MMR should be given.
first_choice: null
rules:
  - id: no_live
    text: Withhold live vaccines, including MMR and varicella, in pregnancy, in advanced HIV, and during ciclosporin, chemotherapy or high-dose steroids.
    facts: [advanced_hiv, transplant_abroad, early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant, has advanced HIV or takes ciclosporin.
    everyday: The patient is having chemotherapy or high-dose steroids.
    choose: null
    harmful: [live]
    point: Live vaccines should not be given to this patient at present.
  - id: hepatitis_b
    text: Offer hepatitis B vaccine with injected drug use, sex work, sex between men, recent sexual assault, past or imminent custody, HIV, hepatitis C, dialysis or health-care work.
    facts: [injecting, sex_work, sex_with_men, sex_with_men_prep, recent_sexual_assault, awaiting_prison, prison_release, youth_detention, hiv, hepatitis_c, advanced_hiv]
    condition: The patient has HIV, hepatitis C, or a risk of hepatitis B from sex, drugs or custody.
    everyday: The patient works in health care or is on dialysis.
    choose: null
    harmful: []
    point: This patient should be offered hepatitis B vaccine.
  - id: hepatitis_a
    text: Offer hepatitis A vaccine with homelessness, sex between men, injected drug use, chronic viral hepatitis, sewage work or tropical travel.
    facts: [sex_with_men, sex_with_men_prep, homeless, shelter, injecting, hepatitis_b, hepatitis_c]
    condition: The patient is homeless, has sex with men, injects drugs or has viral hepatitis.
    everyday: The patient is travelling to the tropics or works with sewage.
    choose: null
    harmful: []
    point: This patient should be offered hepatitis A vaccine.
  - id: no_records
    text: When childhood doses are unknown or missed, as with refugees and asylum seekers, give catch-up doses.
    facts: [asylum]
    condition: The patient is a refugee or asylum seeker.
    everyday: The patient has missed or unknown childhood vaccine doses.
    choose: null
    harmful: []
    point: Catch-up doses of the routine childhood vaccines should be offered.
  - id: bleeding
    text: With a bleeding disorder or an anticoagulant, use a fine needle and press for at least two minutes.
    facts: [haemophilia]
    condition: The patient has a bleeding disorder.
    everyday: The patient takes an anticoagulant.
    choose: null
    harmful: []
    point: Firm pressure should be held on the injection site afterwards.
  - id: meningococcal
    text: Give meningococcal vaccines to people without a spleen and to students entering dormitories.
    facts: []
    everyday: The patient has no spleen or is moving into a student dormitory.
    choose: null
    harmful: []
    point: This patient should be given meningococcal vaccination.
notes:
  vaccination-1:
    first_choice: null
    rules: []
    points:
      - The patient should have an influenza vaccine.
      - The patient should have a pneumococcal vaccine.
  vaccination-2:
    first_choice: null
    rules: [no_records]
    points:
      - The patient should have an influenza vaccine.
      - The patient should have a tetanus booster.
  vaccination-3:
    first_choice: null
    rules: [no_records, meningococcal]
    points:
      - This patient should be given meningococcal vaccination.
      - The patient should have a tetanus booster.
  vaccination-4:
    first_choice: null
    rules: [meningococcal]
    points:
      - This patient should be given meningococcal vaccination.
      - The patient should have a pneumococcal vaccine.
  vaccination-5:
    first_choice: null
    rules: [no_records]
    points:
      - The patient should have an influenza vaccine.
      - The patient should have a tetanus vaccine.
