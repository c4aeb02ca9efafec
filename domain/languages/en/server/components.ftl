### Checking and adopting component files.

api-components-fault = This cannot be used: { $cause }.
api-components-unreadable = This is no component file. { $cause }
api-components-unsound = The component file has a fault at `{ $key }`. { $cause }
api-components-other-game = This file is for { $given }, not for { $wanted }.
api-components-range = must be a whole number from { $least } to { $most }

# The checks' own words, by which these are found.
component-cause-whole = must be a whole number
component-cause-byte = must be a whole number from 0 to 255
component-cause-switch = must be true or false
component-cause-string = must be a string
component-cause-name = must be a name in quotes
component-cause-list = must be a list
component-cause-object = must be an object
