restart-camera:
  action: restart the camera
  snippet: camctl restart {{ drops[0].camera }}
  basis: inferred
