version: v2
lint:
  use: [STANDARD, COMMENTS]
breaking:
  # A field may be deleted if its number and its name are reserved.
  use: [FILE, FIELD_NO_DELETE_UNLESS_NUMBER_RESERVED, FIELD_NO_DELETE_UNLESS_NAME_RESERVED]
  except: [FIELD_NO_DELETE]
