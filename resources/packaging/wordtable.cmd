@echo off
rem A console does not wait for a program that has windows, but a script does.
setlocal
rem Wordtable prints UTF-8. Left to itself, chcp would swallow the command's input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set page=%%p
chcp 65001 <nul >nul
"%~dp0..\Wordtable.exe" %*
set status=%errorlevel%
chcp %page% <nul >nul
exit /b %status%
