// The exponential, the logarithm and the arctangent, with the same bits on every machine.
// From <math.h> the core takes only functions whose results are exact or correctly rounded.
#pragma once

// Each of these is within 1 ulp.
double exponential(double x);
double logarithm(double x);
double arctangent(double y, double x); // the angle of the point (x, y), from −π to π

// base^exponent for base > 0, within about 1 + |exponent × ln base| ulp.
double power(double base, double exponent);

// √(a² + b²), even where the squares would underflow or overflow.
double hypotenuse(double a, double b);

// Within 4 ulp.
double hyperbolic_tangent(double x);
