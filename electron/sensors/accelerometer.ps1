# Prints the accelerometer's x, y and z about 30 times a second, or none if there is no sensor.
# It travels on a command line, where Windows would mangle a double quote: use single ones.
$ErrorActionPreference = 'Stop'
$parent = Get-Process -Id $env:TILTCADE_PARENT_PID
$null = [Windows.Devices.Sensors.Accelerometer, Windows.Devices.Sensors, ContentType = WindowsRuntime]
$sensor = [Windows.Devices.Sensors.Accelerometer]::GetDefault()
if ($null -eq $sensor) {
  [Console]::Out.WriteLine('none')
  exit
}
$sensor.ReportInterval = [Math]::Max([uint32]33, [uint32]$sensor.MinimumReportInterval)

while (-not $parent.HasExited) {
  $reading = $sensor.GetCurrentReading()
  if ($null -ne $reading) {
    $axes = @($reading.AccelerationX, $reading.AccelerationY, $reading.AccelerationZ)
    [Console]::Out.WriteLine([string]::Format([cultureinfo]::InvariantCulture, 'g {0:F4} {1:F4} {2:F4} end', $axes))
  }
  Start-Sleep -Milliseconds 30
}
