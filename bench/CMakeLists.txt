# The baselines are built as a judge would build them, with -O2, whatever the build type.
foreach(name baseline_2048 baseline_fit)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_options(${name} PRIVATE -O2)
endforeach()
