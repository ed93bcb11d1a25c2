# markv_add_pack(<target>
#                [SOURCES <glsl>...] [COMPILE_OPTIONS <glslang option>...]
#                [MODULES <spirv>...]
#                [BASE_DIR <folder>] [OUTPUT <file>] [C_ARRAY <name>]
#                [MODEL <file>] [FORMAT <1 or 2>] [QUICK] [INCREMENTAL]
#                [OPTIONS <markv pack option>...])
#
# Adds a target that compiles SOURCES with glslang and packs them, together with MODULES that are
# SPIR-V already. Link the target to have the pack built first and its folder on the include path.
# Its property MARKV_PACK is the pack's path.
#
# An entry's name is its file's path below BASE_DIR, with ".spv" added for a source. BASE_DIR is the
# current source folder by default, and for a generated file the current binary folder.
#
# A relative input is in the current source folder, or in the current binary folder if it is generated.
# A path may have $<CONFIG> in it, and SOURCES or MODULES a condition: $<$<CONFIG:Debug>:path;path>.
#
# OUTPUT is relative to the current binary folder. It is <target>.mvp by default, or with C_ARRAY
# <target>.h, a header that defines <name> and <name>_size. Where a generator has several
# configurations and the arguments have a generator expression, each pack is in a folder $<CONFIG>.
#
# FORMAT is that of markv pack --format. The default is 1.
#
# QUICK is markv pack --quick, and implies FORMAT 2. The C decoder then needs the model from markv model export --quick.
#
# INCREMENTAL gives the last build's pack to markv pack --previous, so only what has changed is coded.
# The pack's bytes then depend on the builds before it.
#
# The programs are looked for on PATH, unless MARKV_EXECUTABLE and MARKV_GLSLANG name them.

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

# Writes a script that removes from a folder whatever has left the list of entries. The script changes
# only when the list does. It runs during the build, when generator expressions have their values.
function(_markv_write_prune_script script folder entries)
  string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
  file(GENERATE OUTPUT "${script}" CONTENT "\
set(entries [==[${entries}]==])
file(GLOB_RECURSE stale [==[${pattern}/*]==])
list(REMOVE_ITEM stale \${entries} \"\")
if(stale)
  file(REMOVE \${stale})
endif()
")
endfunction()

function(markv_add_pack target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "QUICK;INCREMENTAL" "BASE_DIR;OUTPUT;C_ARRAY;MODEL;FORMAT" "SOURCES;COMPILE_OPTIONS;MODULES;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "markv_add_pack: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_SOURCES AND NOT arg_MODULES)
    message(FATAL_ERROR "markv_add_pack: ${target} has no SOURCES or MODULES")
  endif()
  _markv_find_program(MARKV_EXECUTABLE markv)
  if(arg_SOURCES)
    _markv_find_program(MARKV_GLSLANG glslang glslangValidator)
  endif()

  # Configurations that may differ share no file.
  set(config_folder "")
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(multi_config AND "${ARGN}" MATCHES "\\$<")
    set(config_folder "/$<CONFIG>")
  endif()

  # Every module is put in one folder under its entry's name, and that folder is packed.
  set(scratch "${CMAKE_CURRENT_BINARY_DIR}/${target}.dir${config_folder}")
  set(entries "")
  _markv_spread_conditions(arg_SOURCES)
  _markv_spread_conditions(arg_MODULES)
  foreach(item IN LISTS arg_SOURCES)
    _markv_parse_input(source condition "${item}")
    _markv_entry_name(name "${source}" "${arg_BASE_DIR}")
    set(entry "${scratch}/entries/${name}.spv")
    _markv_only_if(wanted "${condition}" "${entry}")
    set(depfile "${scratch}/work/${name}.d")
    cmake_path(GET name PARENT_PATH folder)
    add_custom_command(
      OUTPUT "${wanted}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${scratch}/entries/${folder}" "${scratch}/work/${folder}"
      COMMAND "${MARKV_GLSLANG}" -V --quiet ${arg_COMPILE_OPTIONS} --depfile "${depfile}" -o "${entry}" "${source}"
      DEPENDS "${source}" "${MARKV_GLSLANG}"
      DEPFILE "${depfile}"
      COMMENT "Compiling shader ${name}"
      VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND entries "${wanted}")
  endforeach()
  foreach(item IN LISTS arg_MODULES)
    _markv_parse_input(module condition "${item}")
    _markv_entry_name(name "${module}" "${arg_BASE_DIR}")
    set(entry "${scratch}/entries/${name}")
    _markv_only_if(wanted "${condition}" "${entry}")
    set(stream "${scratch}/work/${name}.markv")
    # A plain copy that is not binary SPIR-V would be passed over. This converts text and refuses the rest.
    add_custom_command(
      OUTPUT "${wanted}"
      COMMAND "${MARKV_EXECUTABLE}" encode --level fast -f -o "${stream}" "${module}"
      COMMAND "${MARKV_EXECUTABLE}" decode -f -o "${entry}" "${stream}"
      DEPENDS "${module}"
      COMMENT "Checking module ${name}"
      VERBATIM)
    list(APPEND entries "${wanted}")
  endforeach()

  _markv_write_prune_script("${scratch}/prune.cmake" "${scratch}/entries" "${entries}")

  set(options ${arg_OPTIONS})
  set(output "${target}.mvp")
  if(DEFINED arg_C_ARRAY)
    list(APPEND options --emit c --name "${arg_C_ARRAY}")
    set(output "${target}.h")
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
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -P "${scratch}/prune.cmake"
    COMMAND "${MARKV_EXECUTABLE}" pack ${options} -f -o "${output}" "${scratch}/entries"
    DEPENDS ${entries} "${scratch}/prune.cmake" ${arg_MODEL} "${MARKV_EXECUTABLE}"
    COMMENT "Packing ${target}"
    VERBATIM COMMAND_EXPAND_LISTS)

  add_library(${target} INTERFACE "${output}")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${output_folder}>")
  set_target_properties(${target} PROPERTIES MARKV_PACK "${output}")
endfunction()
