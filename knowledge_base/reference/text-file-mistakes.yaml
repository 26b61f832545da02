# What a prototxt really is, by protobuf's first complaint about it. `row` is the line that the complaint must be on.
- says: codepoint 239
  row: 1
  is: starts with a byte order mark (BOM), which editors do not show
  remedy: "save the prototxt as UTF-8 without a BOM, or as ASCII"
- &utf16
  says: codepoint 255
  row: 1
  is: is saved in the UTF-16 encoding
  remedy: "save the prototxt as UTF-8 without a BOM, or as ASCII"
- {<<: *utf16, says: codepoint 254}
- says: codepoint 226
  is: has curly quotes or another typographic character, as text that is copied from a document does
  remedy: replace every curly quote in the prototxt with a straight quote ("), and every dash with `-`
- says: codepoint 194
  is: has non-breaking spaces, as text that is copied from a web page does
  remedy: replace the non-ASCII spaces of the prototxt with ordinary spaces
- says: "got: <"
  is: is a saved web page (HTML)
  remedy: download the prototxt itself; on GitHub, use the `Raw` link and not the address of the page
- says: "got: {"
  row: 1
  is: is a JSON file
  remedy: give the path of the `.prototxt` file that was exported with the model
- &binary
  says: Invalid control characters
  is: is a binary file, such as the model or its weights
  remedy: give the path of the `.prototxt` text file
- {<<: *binary, says: non ascii codepoint, row: 1}
- &link
  says: field https
  row: 1
  is: is a `.link` file, which holds only a web address
  remedy: download the prototxt from the address in that file
- {<<: *link, says: field http}
- says: field version
  row: 1
  is: is a Git LFS pointer
  remedy: get the real file with `git lfs pull`
