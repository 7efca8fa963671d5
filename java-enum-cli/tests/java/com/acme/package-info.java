/** Nothing. */ package com.acme;
