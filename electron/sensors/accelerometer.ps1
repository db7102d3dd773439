# Prints the accelerometer's x, y and z about 60 times a second, or none if there is no sensor.
# It travels on a command line, where Windows would mangle a double quote: use single ones.
$ErrorActionPreference = 'Stop'
$parent = Get-Process -Id $env:TILTCADE_PARENT_PID
$null = [Windows.Devices.Sensors.Accelerometer, Windows.Devices.Sensors, ContentType = WindowsRuntime]
$sensor = [Windows.Devices.Sensors.Accelerometer]::GetDefault()
if ($null -eq $sensor) {
  [Console]::Out.WriteLine('none')
  exit
}
$sensor.ReportInterval = [Math]::Max([uint32]16, [uint32]$sensor.MinimumReportInterval)
# By default a change under 0.1 g, or 5.7 degrees, is not reported. Before Windows 10 2004 that cannot be changed.
try {
  $threshold = $sensor.ReportThreshold
  $threshold.XAxisInGForce = 0
  $threshold.YAxisInGForce = 0
  $threshold.ZAxisInGForce = 0
} catch {
  [Console]::Error.WriteLine('The report threshold was not set: ' + $_.Exception.Message)
}

# Windows rounds a sleep up to the next tick of its timer, which is 15.6 ms.
while (-not $parent.HasExited) {
  $reading = $sensor.GetCurrentReading()
  if ($null -ne $reading) {
    $axes = @($reading.AccelerationX, $reading.AccelerationY, $reading.AccelerationZ)
    [Console]::Out.WriteLine([string]::Format([cultureinfo]::InvariantCulture, 'g {0:F4} {1:F4} {2:F4} end', $axes))
  }
  Start-Sleep -Milliseconds 10
}
