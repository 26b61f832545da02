# Named facts about settings.
import_passed:
  about: the log shows a model that got past the import, so it may have been compiled with other settings than these
  is: mode == "inference" or (phase and phase not in ("setup", "import"))
