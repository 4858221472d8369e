<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- The stock styles forbid method names such as sudoku_check, which JNA needs. -->
<module name="Checker">
  <module name="LineLength"><property name="max" value="100"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="Indentation"/>
    <module name="LocalVariableName"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="StringLiteralEquality"/>
    <module name="UnusedImports"/>
    <module name="WhitespaceAfter"/>
  </module>
</module>
