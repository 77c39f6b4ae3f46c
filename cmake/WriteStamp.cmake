# Writes STAMP, a header that defines nothing and changes whenever MODULE does.
# Compiler caches and dependency files know of headers, but not of plugins.
file(SHA256 "${MODULE}" hash)
file(WRITE "${STAMP}"
  "/* The line marker carries the plugin's hash into preprocessed output. */\n"
  "#line 1 \"<carrylane ${hash}>\"\n")
# The Clang plugin has no other way into a run that only preprocesses.
if(MODULE MATCHES "Frontend[^/]*$")
  file(APPEND "${STAMP}" "#pragma carrylane_start\n")
endif()
