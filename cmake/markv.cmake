# markv_add_pack(<target>
#                [SOURCES <glsl>...] [VARIANT <glsl> <name> <compiler option>...]...
#                [COMPILER <glslang or glslc>] [COMPILE_OPTIONS <compiler option>...]
#                [MODULES <spirv>...]
#                [BASE_DIR <folder>] [OUTPUT <file>] [C_ARRAY <name> [EXTERN]]
#                [MODEL <file>] [FORMAT <1 or 2>] [QUICK] [INCREMENTAL]
#                [OPTIONS <markv pack option>...])
#
# Adds a target that compiles SOURCES, by default with glslang, and packs them together with MODULES that are
# SPIR-V already. Link the target to have the pack built first and its folder on the include path.
# Its property MARKV_PACK is the pack's path.
#
# An entry's name is its file's path below BASE_DIR, with ".spv" added for a source. BASE_DIR is the
# current source folder by default, and for a generated file the current binary folder.
#
# Each VARIANT compiles a source once more, with options of its own after COMPILE_OPTIONS.
# VARIANT sky.frag night -DSTARS=200 gives the entry sky.frag.night.spv.
#
# A relative input is in the current source folder, or in the current binary folder if it is generated.
# A path may have $<CONFIG> in it, and SOURCES or MODULES a condition: $<$<CONFIG:Debug>:path;path>.
#
# OUTPUT is relative to the current binary folder. It is <target>.mvp by default, or with C_ARRAY
# <target>.h, a header that defines <name> and <name>_size. Where a generator has several
# configurations and the arguments have a generator expression, each pack is in a folder $<CONFIG>.
#
# With EXTERN the array is defined once, in <target>.c, which the target compiles as a static library.
# The header beside it only declares the array.
#
# FORMAT is that of markv pack --format. The default is 1.
#
# QUICK is markv pack --quick, and implies FORMAT 2.
#
# INCREMENTAL gives the last build's pack to markv pack --previous, so only what has changed is coded.
# The pack's bytes then depend on the builds before it.
#
# The programs are looked for on PATH, unless MARKV_EXECUTABLE, MARKV_GLSLANG and MARKV_GLSLC name them.

include_guard(GLOBAL)
cmake_policy(VERSION 3.21) # for DEPFILE with every generator

# Sets <variable> to the full path of a program, which DEPENDS needs. The variable may already hold
# a path, a program's name or a target. Otherwise the remaining arguments are the names to look for.
function(_markv_find_program variable)
  set(given "${${variable}}")
  set(names ${ARGN})
  if(IS_ABSOLUTE "${given}" OR TARGET "${given}" OR given MATCHES "\\$<")
    return()
  elseif(given)
    set(names "${given}")
  endif()

  # The program runs during the build, so it must not come from the system that is built for.
  set(places NO_CMAKE_FIND_ROOT_PATH)
  if(CMAKE_CROSSCOMPILING OR CMAKE_SYSROOT)
    list(APPEND places NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH HINTS ${CMAKE_PROGRAM_PATH})
  endif()
  # A release archive, and what is installed from one, brings the command with it.
  get_property(own_folder GLOBAL PROPERTY MARKV_BIN_DIR)
  if(variable STREQUAL "MARKV_EXECUTABLE" AND own_folder AND NOT given)
    list(APPEND places HINTS "${own_folder}")
  endif()
  find_program(_markv_program NAMES ${names} NAMES_PER_DIR ${places} NO_CACHE)
  if(NOT _markv_program)
    list(JOIN names " or " names)
    message(FATAL_ERROR "markv_add_pack: ${names} is not on PATH; set ${variable} to its full path")
  endif()
  set(${variable} "${_markv_program}" CACHE FILEPATH "A program that markv_add_pack runs" FORCE)
  set(${variable} "${_markv_program}" PARENT_SCOPE)
endfunction()

# Makes the path in <variable> absolute. A rule for a generated file may not be declared yet,
# so a file that the source folder lacks is taken to be generated too.
function(_markv_locate variable)
  set(file "${${variable}}")
  cmake_path(ABSOLUTE_PATH file NORMALIZE OUTPUT_VARIABLE in_source)
  cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE in_binary)
  get_source_file_property(generated_in_source "${in_source}" GENERATED)
  get_source_file_property(generated_in_binary "${in_binary}" GENERATED)

  # A generator expression has no value yet, so it stands for any name.
  string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${in_source}")
  string(REGEX REPLACE "\\$<[^/]*>" "*" pattern "${pattern}")
  file(GLOB present "${pattern}")

  if(generated_in_binary OR NOT (present OR generated_in_source))
    set(${variable} "${in_binary}" PARENT_SCOPE)
  else()
    set(${variable} "${in_source}" PARENT_SCOPE)
  endif()
endfunction()

# Rewrites the list in <variable> so that $<condition:a;b> becomes $<condition:a>;$<condition:b>.
function(_markv_spread_conditions variable)
  set(pieces ${${variable}})
  set(items "")
  set(item "")
  foreach(piece IN LISTS pieces)
    # A list is cut at every semicolon, so gather pieces until each expression is closed.
    list(APPEND item "${piece}")
    string(REGEX MATCHALL "\\$<" opened "${item}")
    string(REGEX MATCHALL ">" closed "${item}")
    list(LENGTH opened opened)
    list(LENGTH closed closed)
    if(opened GREATER closed)
      continue()
    endif()
    if(item MATCHES "^\\$<(\\$<.+>):(.*)>$")
      set(condition "${CMAKE_MATCH_1}")
      set(item "${CMAKE_MATCH_2}")
      list(REMOVE_ITEM item "")
      list(TRANSFORM item PREPEND "$<${condition}:")
      list(TRANSFORM item APPEND ">")
    endif()
    list(APPEND items ${item})
    set(item "")
  endforeach()
  if(NOT "${item}" STREQUAL "")
    message(FATAL_ERROR "markv_add_pack: ${item} lacks a closing >")
  endif()
  set(${variable} "${items}" PARENT_SCOPE)
endfunction()

# Takes an item of SOURCES or MODULES apart, into an absolute path and the condition for packing it.
function(_markv_parse_input file_result condition_result item)
  set(condition 1)
  if(item MATCHES "^\\$<(\\$<.+>):(.+)>$")
    set(condition "${CMAKE_MATCH_1}")
    set(item "${CMAKE_MATCH_2}")
  endif()
  _markv_locate(item)
  set(${file_result} "${item}" PARENT_SCOPE)
  set(${condition_result} "${condition}" PARENT_SCOPE)
endfunction()

# Sets <result> to the name of a file's entry.
function(_markv_entry_name result file base_dir)
  set(root "${CMAKE_CURRENT_SOURCE_DIR}")
  cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${file}" NORMALIZE generated)
  cmake_path(ABSOLUTE_PATH base_dir NORMALIZE OUTPUT_VARIABLE base_in_source)
  cmake_path(IS_PREFIX base_in_source "${file}" NORMALIZE below_source)
  if(generated AND (base_dir STREQUAL "" OR NOT below_source))
    set(root "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  cmake_path(ABSOLUTE_PATH base_dir BASE_DIRECTORY "${root}" NORMALIZE)
  cmake_path(IS_PREFIX base_dir "${file}" NORMALIZE inside)
  if(NOT inside)
    message(FATAL_ERROR "markv_add_pack: ${file} is not below ${base_dir}; set BASE_DIR")
  endif()
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${base_dir}" OUTPUT_VARIABLE name)
  set(${result} "${name}" PARENT_SCOPE)
endfunction()

# Sets <result> to a path that is empty unless the condition holds. A rule's OUTPUT needs this too: otherwise
# the rule runs in every configuration, and may put its entry into the folder just as that is packed.
function(_markv_only_if result condition path)
  if(NOT condition STREQUAL "1")
    set(path "$<${condition}:${path}>")
  endif()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# Writes the script that readies <scratch>/entries for packing, in one process however many modules there are.
# It removes whatever has left the list of entries, and copies each of modules to its place in copies.
# The script changes only when the lists do. It runs during the build, when generator expressions have their values.
function(_markv_write_stage_script scratch compiled modules copies)
  string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${scratch}/entries")
  string(CONFIGURE [===[
cmake_policy(VERSION 3.21)
set(compiled [==[@compiled@]==])
set(modules [==[@modules@]==])
set(copies [==[@copies@]==])
file(GLOB_RECURSE stale [==[@pattern@/*]==])
list(REMOVE_ITEM stale ${compiled} ${copies} "")
if(stale)
  file(REMOVE ${stale})
endif()

foreach(entry IN ITEMS ${compiled} ${copies})
  if(DEFINED "taken ${entry}")
    message(FATAL_ERROR "markv_add_pack: two inputs would both be ${entry}")
  endif()
  set("taken ${entry}" TRUE)
endforeach()

set(not_binary "")
foreach(module copy IN ZIP_LISTS modules copies)
  if(module STREQUAL "") # left out by its condition
    continue()
  endif()
  cmake_path(GET copy PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${module}" "${copy}" ONLY_IF_DIFFERENT)
  file(READ "${module}" magic LIMIT 4 HEX)
  if(NOT magic MATCHES "^(03022307|07230203)$")
    string(APPEND not_binary "${module}\n")
  endif()
endforeach()

# In a folder, markv passes over a file that is not SPIR-V. Given its name, markv reads it as text or says what it is.
if(NOT not_binary STREQUAL "")
  file(WRITE "${CMAKE_CURRENT_LIST_DIR}/text-modules.txt" "${not_binary}")
  execute_process(COMMAND "${MARKV}" test "@${CMAKE_CURRENT_LIST_DIR}/text-modules.txt" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
]===] script @ONLY)
  file(GENERATE OUTPUT "${scratch}/stage.cmake" CONTENT "${script}")
endfunction()

# Sets <result> to a command that mends a depfile from glslc, which does not escape the spaces in a path.
# Its paths are absolute, so a space is part of one unless a root follows it.
function(_markv_mend_depfile_command result depfile)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/markv-mend-depfile.cmake")
  file(CONFIGURE OUTPUT "${script}" @ONLY CONTENT [===[
cmake_policy(VERSION 3.21)
file(READ "${DEPFILE}" rule)
string(REGEX REPLACE "\\\\? " "\\\\ " rule "${rule}")
string(REGEX REPLACE "\\\\ (/|[A-Za-z]:[/\\\\])" " \\1" rule "${rule}")
file(WRITE "${DEPFILE}" "${rule}")
]===])
  set(${result} COMMAND "${CMAKE_COMMAND}" "-DDEPFILE=${depfile}" -P "${script}" PARENT_SCOPE)
endfunction()

# Adds the rule that compiles one source, and appends its output to the list "compiled". The entry's name ends
# in <ending>. The rest comes from the variables of markv_add_pack: its arguments, "compiler" and "scratch".
function(_markv_compile item ending own_options)
  _markv_parse_input(source condition "${item}")
  _markv_entry_name(name "${source}" "${arg_BASE_DIR}")
  string(APPEND name "${ending}")
  set(entry "${scratch}/entries/${name}")
  _markv_only_if(wanted "${condition}" "${entry}")
  set(depfile "${scratch}/work/${name}.d")

  set(mend "")
  if(arg_COMPILER STREQUAL "glslc")
    set(fixed_options -MD -MF "${depfile}")
    string(JOIN "" paths "${source}" "${entry}" ${arg_COMPILE_OPTIONS} ${own_options})
    if(paths MATCHES " ")
      _markv_mend_depfile_command(mend "${depfile}")
    endif()
  else()
    set(fixed_options -V --quiet --depfile "${depfile}")
  endif()

  cmake_path(GET name PARENT_PATH folder)
  add_custom_command(
    OUTPUT "${wanted}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${scratch}/entries/${folder}" "${scratch}/work/${folder}"
    COMMAND "${compiler}" ${fixed_options} ${arg_COMPILE_OPTIONS} "${own_options}" -o "${entry}" "${source}"
    ${mend}
    DEPENDS "${source}" "${compiler}"
    DEPFILE "${depfile}"
    COMMENT "Compiling shader ${name}"
    VERBATIM COMMAND_EXPAND_LISTS)
  list(APPEND compiled "${wanted}")
  set(compiled "${compiled}" PARENT_SCOPE)
endfunction()

# Calls _markv_compile for each VARIANT among the arguments. cmake_parse_arguments would run them all together.
function(_markv_compile_variants keywords arguments)
  set(in_variant FALSE)
  foreach(argument IN LISTS arguments ITEMS SOURCES) # a last keyword, to end the last variant
    if(NOT argument IN_LIST keywords)
      list(APPEND variant "${argument}")
      continue()
    endif()
    if(in_variant)
      list(POP_FRONT variant variant_source variant_name)
      if(NOT "${variant_name}" MATCHES "^[^-/\\][^/\\]*$")
        message(FATAL_ERROR "markv_add_pack: VARIANT ${variant_source} needs a name, without a slash, before its options")
      endif()
      _markv_compile("${variant_source}" ".${variant_name}.spv" "${variant}")
    endif()
    string(COMPARE EQUAL "${argument}" VARIANT in_variant)
    set(variant "")
    unset(variant_source)
    unset(variant_name)
  endforeach()
  set(compiled "${compiled}" PARENT_SCOPE)
endfunction()

function(markv_add_pack target)
  set(switches QUICK INCREMENTAL EXTERN)
  set(values BASE_DIR OUTPUT C_ARRAY MODEL FORMAT COMPILER)
  set(lists SOURCES VARIANT COMPILE_OPTIONS MODULES OPTIONS)
  cmake_parse_arguments(PARSE_ARGV 1 arg "${switches}" "${values}" "${lists}")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "markv_add_pack: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_SOURCES AND NOT arg_VARIANT AND NOT arg_MODULES)
    message(FATAL_ERROR "markv_add_pack: ${target} has no SOURCES or MODULES")
  elseif(DEFINED arg_COMPILER AND NOT arg_COMPILER MATCHES "^(glslang|glslc)$")
    message(FATAL_ERROR "markv_add_pack: COMPILER is glslang or glslc; MARKV_GLSLANG or MARKV_GLSLC can give its path")
  elseif(arg_EXTERN AND NOT DEFINED arg_C_ARRAY)
    message(FATAL_ERROR "markv_add_pack: EXTERN needs C_ARRAY")
  endif()

  _markv_find_program(MARKV_EXECUTABLE markv)
  set(markv_path "${MARKV_EXECUTABLE}")
  if(TARGET "${MARKV_EXECUTABLE}")
    set(markv_path "$<TARGET_FILE:${MARKV_EXECUTABLE}>")
  endif()
  if(NOT DEFINED arg_COMPILER)
    set(arg_COMPILER glslang)
  endif()
  if((arg_SOURCES OR arg_VARIANT) AND arg_COMPILER STREQUAL "glslc")
    _markv_find_program(MARKV_GLSLC glslc)
    set(compiler "${MARKV_GLSLC}")
  elseif(arg_SOURCES OR arg_VARIANT)
    _markv_find_program(MARKV_GLSLANG glslang glslangValidator)
    set(compiler "${MARKV_GLSLANG}")
  endif()

  # Configurations that may differ share no file.
  set(config_folder "")
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(multi_config AND "${ARGN}" MATCHES "\\$<")
    set(config_folder "/$<CONFIG>")
  endif()

  # Every module is put in one folder under its entry's name, and that folder is packed.
  set(scratch "${CMAKE_CURRENT_BINARY_DIR}/${target}.dir${config_folder}")
  set(compiled "")
  _markv_spread_conditions(arg_SOURCES)
  foreach(item IN LISTS arg_SOURCES)
    _markv_compile("${item}" .spv "")
  endforeach()
  _markv_compile_variants("${switches};${values};${lists}" "${ARGN}")

  set(modules "")
  set(copies "")
  _markv_spread_conditions(arg_MODULES)
  foreach(item IN LISTS arg_MODULES)
    _markv_parse_input(module condition "${item}")
    _markv_entry_name(name "${module}" "${arg_BASE_DIR}")
    _markv_only_if(module "${condition}" "${module}")
    _markv_only_if(copy "${condition}" "${scratch}/entries/${name}")
    list(APPEND modules "${module}")
    list(APPEND copies "${copy}")
  endforeach()
  _markv_write_stage_script("${scratch}" "${compiled}" "${modules}" "${copies}")

  set(options ${arg_OPTIONS})
  if(arg_MODULES)
    list(APPEND options --text)
  endif()
  set(output "${target}.mvp")
  if(DEFINED arg_C_ARRAY)
    list(APPEND options --emit c --name "${arg_C_ARRAY}")
    set(output "${target}.h")
  endif()
  if(arg_EXTERN)
    list(APPEND options --extern)
    set(output "${target}.c")
    if(NOT CMAKE_C_COMPILER_LOADED) # a project of C++ alone would not compile it
      set(output "${target}.cpp")
    endif()
  endif()
  if(DEFINED arg_FORMAT)
    list(APPEND options --format "${arg_FORMAT}")
  endif()
  if(arg_QUICK)
    list(APPEND options --quick)
  endif()
  if(DEFINED arg_MODEL)
    _markv_locate(arg_MODEL)
    list(APPEND options --model "${arg_MODEL}")
  endif()
  if(DEFINED arg_OUTPUT)
    set(output "${arg_OUTPUT}")
  endif()
  cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  cmake_path(GET output PARENT_PATH output_folder)
  if(config_folder AND NOT output MATCHES "\\$<CONFIG>")
    cmake_path(GET output FILENAME output_name)
    string(APPEND output_folder "${config_folder}")
    set(output "${output_folder}/${output_name}")
  endif()
  if(arg_INCREMENTAL)
    list(APPEND options --previous "${output}")
  endif()

  # markv leaves a header alone that would not change, so a new pack does not recompile the files that include it.
  set(header "")
  if(arg_EXTERN)
    cmake_path(REPLACE_EXTENSION output LAST_ONLY .h OUTPUT_VARIABLE header)
  endif()
  add_custom_command(
    OUTPUT "${output}"
    BYPRODUCTS ${header}
    COMMAND "${CMAKE_COMMAND}" "-DMARKV=${markv_path}" -P "${scratch}/stage.cmake"
    COMMAND "${MARKV_EXECUTABLE}" pack ${options} -f -o "${output}" "${scratch}/entries"
    DEPENDS ${compiled} ${modules} "${scratch}/stage.cmake" ${arg_MODEL} "${MARKV_EXECUTABLE}"
    COMMENT "Packing ${target}"
    VERBATIM COMMAND_EXPAND_LISTS)

  if(arg_EXTERN)
    add_library(${target} STATIC "${output}")
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  else()
    add_library(${target} INTERFACE "${output}")
  endif()
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${output_folder}>")
  set_target_properties(${target} PROPERTIES MARKV_PACK "${output}")
endfunction()
