cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES C)

find_package(plumbline 0.1 REQUIRED)
add_executable(period period.c)
target_link_libraries(period PRIVATE plumbline::plumbline)
